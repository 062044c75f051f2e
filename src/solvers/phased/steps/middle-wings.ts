/**
 * Pairs the innermost wings of an even cube, and solves its innermost centres. Halved through the
 * middle, it is a 4x4 with thick layers, so this is the 4x4's last two phases, from many starts.
 */

import { F, U } from '../../../puzzles/cube/faces.js';
import { innerCube } from '../../shared/inner-cube.js';
import type { Pausable } from '../../shared/pausable.js';
import { MOVES, type Path } from '../../three-phase/moves.js';
import { PairPhase, type PairState } from '../../three-phase/pair-phase.js';
import { piecesOf, play } from '../../three-phase/pieces.js';
import { SplitPhase, splitState } from '../../three-phase/split-phase.js';
import type { Tables } from '../../three-phase/tables.js';
import { axisRotations, type Candidate } from '../candidate.js';
import { gather, turnOf } from '../turns.js';
import type { Continuation, Step } from './step.js';

/** How many it takes in, carries between its phases and passes on, for each unit of width. */
const [CANDIDATES, SPLITS, PAIRINGS] = [0.05, 0.1, 0.001];
/** From fewer starts, the last phase must search deeper, which takes longer. */
const MIN_SPLITS = 100;

interface Split {
  readonly candidate: Candidate;
  readonly path: Path;
  readonly state: PairState;
}

export function middleWings(size: number, tables: Tables): Step {
  const half = size / 2;
  const slots = innerCube(size, [0, half - 1, half, size - 1]);
  const turns = MOVES.map(({ face, inner, amount }) =>
    turnOf(face, inner === 1 ? 1 : half, amount),
  );
  const rotations = axisRotations(size);

  function* findSplits(candidates: readonly Candidate[], wanted: number): Pausable<Split[]> {
    const [phase, next] = [
      new SplitPhase(tables.split),
      new PairPhase(tables.centres, tables.pairing),
    ];
    const starts = candidates.flatMap((each) =>
      rotations.map((rotation) => {
        const candidate = each.rotated(rotation);
        const pieces = piecesOf(gather(candidate.stickers, slots));
        const { centres } = pieces;
        return { candidate, pieces, state: splitState(centres[U] | centres[U + 3], centres[F], 0) };
      }),
    );
    const found: Split[] = [];
    for (let total = candidates[0].length; ; total++) {
      for (const { candidate, pieces, state } of starts) {
        const length = total - candidate.length;
        if (phase.lowerBound(state) > length) continue;
        const keep = (path: Path): boolean =>
          found.push({ candidate, path: path.slice(), state: next.stateOf(play(pieces, path)) }) ===
          wanted;
        if (yield* phase.search(state, pieces, length, undefined, keep)) return found;
      }
    }
  }

  function* findPairs(splits: readonly Split[], wanted: number): Pausable<Continuation[]> {
    const phase = new PairPhase(tables.centres, tables.pairing);
    const found: Continuation[] = [];
    for (let total = 0; found.length === 0; total++) {
      for (const { candidate, path: first, state } of splits) {
        const length = total - candidate.length - first.length;
        if (state.lowerBound > length) continue;
        const keep = (second: Path): boolean =>
          found.push({ candidate, turns: [...first, ...second].map((move) => turns[move]) }) ===
          wanted;
        if (yield* phase.search(state, length, first.at(-1), keep)) return found;
      }
    }
    return found;
  }

  return {
    intake: (width) => Math.ceil(width * CANDIDATES),
    *search(candidates, width, wanted) {
      return yield* findPairs(
        yield* findSplits(candidates, Math.max(Math.ceil(width * SPLITS), MIN_SPLITS)),
        Math.min(wanted, Math.ceil(width * PAIRINGS)),
      );
    },
  };
}
