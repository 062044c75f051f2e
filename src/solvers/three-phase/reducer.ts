/** Chains the three phases, carrying many candidates from each to the next. */

import type { TaskContext } from '../../core/task.js';
import { F, opposite, R, U } from '../../puzzles/cube/faces.js';
import type { CubeMove } from '../../puzzles/cube/move.js';
import { carryStickers } from '../../puzzles/cube/turning.js';
import { parityOf, range } from '../../util/numbers.js';
import { runToEnd, until, type Pausable } from '../shared/pausable.js';
import { AxisPhase } from './axis-phase.js';
import { centresAfter, MOVES, SIZE, wingParityOf, type Path } from './moves.js';
import { PairPhase, type PairState } from './pair-phase.js';
import { piecesOf, play, type Pieces } from './pieces.js';
import { SplitPhase, splitState } from './split-phase.js';
import type { Tables } from './tables.js';

/** The moves of each phase. Together they turn a 4x4 into a 3x3. */
export type Reduction = readonly (readonly CubeMove[])[];

/** One of nine ways to begin: any pair of colours can go to any axis. */
interface SearchStart {
  /** How many times `AXIS_ROTATION` was applied, to bring that axis to the front and back. */
  readonly rotations: number;
  readonly pieces: Pieces;
  readonly wingParity: number;
  /** Centre masks: of both colours of the pair, of one of them, and of another pair. */
  readonly axis: number;
  readonly frontBack: number;
  readonly sides: number;
}

interface AxisSolution {
  readonly start: SearchStart;
  readonly path: Path;
  readonly state: number;
}

interface SplitSolution {
  readonly rotations: number;
  readonly paths: readonly Path[];
  readonly moves: Path;
  readonly state: PairState;
}

/** A third of a turn about the up-right-front corner: U goes to R, R to F and F to U. */
const AXIS_ROTATION = [R, U].map((face): CubeMove => ({ face, outer: 1, inner: SIZE, amount: 1 }));

function unrotated(path: Path, rotations: number): CubeMove[] {
  return path.map((move) => {
    const { face } = MOVES[move];
    return { ...MOVES[move], face: face - (face % 3) + ((face + 2 * rotations) % 3) };
  });
}

function startsOf(stickers: Uint8Array): SearchStart[] {
  const rotated = stickers.slice();
  return range(3).flatMap((rotations) => {
    const pieces = piecesOf(rotated);
    carryStickers(rotated, SIZE, AXIS_ROTATION);
    const pairOf = (color: number): number =>
      pieces.centres[color] | pieces.centres[opposite(color)];
    return [U, R, F].map((color) => ({
      rotations,
      pieces,
      wingParity: parityOf(pieces.wings),
      axis: pairOf(color),
      frontBack: pieces.centres[color],
      sides: pairOf(color + 1),
    }));
  });
}

function axisSolution(start: SearchStart, path: Path): AxisSolution {
  let { sides, frontBack, wingParity } = start;
  for (const move of path) {
    sides = centresAfter(sides, move);
    frontBack = centresAfter(frontBack, move);
    wingParity ^= wingParityOf(move);
  }
  return { start, path: path.slice(), state: splitState(sides, frontBack, wingParity) };
}

/** Phase 1 solutions are cheap, and few of them lead on to a short phase 2. */
const AXIS_SOLUTIONS_PER_SPLIT = 80;
/** Bounds the memory that phase 1 solutions take. */
const MAX_AXIS_SOLUTIONS = 100_000;
/** Far more than any reduction takes. */
const MAX_MOVES = 50;
/** A reduction this short hints at a cube near solved, where another may leave a far easier 3x3. */
export const NEARLY_REDUCED = 10;
const MAX_ALTERNATIVES = 24;

export class Reducer {
  readonly #starts: readonly SearchStart[];
  readonly #axis: AxisPhase;
  readonly #split: SplitPhase;
  readonly #pair: PairPhase;

  constructor(stickers: Uint8Array, tables: Tables) {
    this.#starts = startsOf(stickers);
    this.#axis = new AxisPhase(tables.axis);
    this.#split = new SplitPhase(tables.split);
    this.#pair = new PairPhase(tables.centres, tables.pairing);
  }

  /**
   * The shortest reduction that begins with one of `beamWidth` short paths through phases 1 and 2,
   * followed by alternatives if it is within `NEARLY_REDUCED`. Empty only if `limit` or `deadline`
   * rules them all out.
   */
  async reduce(
    beamWidth: number,
    context: TaskContext,
    { limit = MAX_MOVES, deadline = Infinity } = {},
  ): Promise<Reduction[]> {
    return (await runToEnd(until(deadline, this.#search(beamWidth, limit)), context)) ?? [];
  }

  /** Each step looks only at paths of fewer than `limit` moves in all, shortest first. */
  *#search(beamWidth: number, limit: number): Pausable<Reduction[]> {
    const axes = yield* this.#findAxes(
      Math.min(beamWidth * AXIS_SOLUTIONS_PER_SPLIT, MAX_AXIS_SOLUTIONS),
      limit,
    );
    const splits = yield* this.#findSplits(axes, beamWidth, limit);
    return yield* this.#findPairs(splits, limit);
  }

  *#findAxes(wanted: number, limit: number): Pausable<AxisSolution[]> {
    const found: AxisSolution[] = [];
    for (let length = 0; length < limit; length++) {
      for (const start of this.#starts) {
        const keep = (path: Path): boolean => found.push(axisSolution(start, path)) === wanted;
        if (yield* this.#axis.search(start.axis, length, keep)) return found;
      }
    }
    return found;
  }

  *#findSplits(
    axes: readonly AxisSolution[],
    wanted: number,
    limit: number,
  ): Pausable<SplitSolution[]> {
    const found: SplitSolution[] = [];
    for (let total = 0; total < limit; total++) {
      for (const { start, path: first, state } of axes) {
        const length = total - first.length;
        if (this.#split.lowerBound(state) > length) continue;
        const pieces = play(start.pieces, first);
        const keep = (second: Path): boolean =>
          found.push({
            rotations: start.rotations,
            paths: [first, second.slice()],
            moves: [...first, ...second],
            state: this.#pair.stateOf(play(pieces, second)),
          }) === wanted;
        if (yield* this.#split.search(state, pieces, length, first.at(-1), keep)) return found;
      }
    }
    return found;
  }

  *#findPairs(splits: readonly SplitSolution[], limit: number): Pausable<Reduction[]> {
    const found: Reduction[] = [];
    for (let total = 0; total < limit; total++) {
      const wanted = total <= NEARLY_REDUCED ? MAX_ALTERNATIVES : 1;
      if (found.length >= wanted) break;
      for (const { rotations, paths, moves, state } of splits) {
        const length = total - moves.length;
        if (state.lowerBound > length) continue;
        const keep = (third: Path): boolean =>
          found.push([...paths, third].map((path) => unrotated(path, rotations))) === wanted;
        if (yield* this.#pair.search(state, length, moves.at(-1), keep)) return found;
      }
    }
    return found;
  }
}
