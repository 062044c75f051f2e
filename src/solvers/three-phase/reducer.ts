/** Chains the three phases, carrying many candidates from each to the next. */

import type { TaskContext } from '../../core/task.js';
import { F, opposite, R, U } from '../../puzzles/cube/faces.js';
import type { CubeMove } from '../../puzzles/cube/move.js';
import { carryStickers } from '../../puzzles/cube/turning.js';
import { parityOf, range } from '../../util/numbers.js';
import { AxisPhase } from './axis-phase.js';
import { centresAfter, MOVES, SIZE, wingParityOf, type Path } from './moves.js';
import { PairPhase, type PairState } from './pair-phase.js';
import { piecesOf, play, type Pieces } from './pieces.js';
import { SplitPhase, splitState } from './split-phase.js';
import type { Tables } from './tables.js';
import { perform, type Work } from './walker.js';

/** The moves of each phase. Together they turn a 4x4 into a 3x3. */
export type Reduction = readonly (readonly CubeMove[])[];

/** One of nine ways to begin: any pair of colours can go to any axis. */
interface Start {
  /** How often the cube has been rolled, to bring that axis to the front and back. */
  readonly rolls: number;
  readonly pieces: Pieces;
  readonly wingParity: number;
  /** The masks of both colours of the pair, of one of them, and of another pair. */
  readonly axis: number;
  readonly ends: number;
  readonly ring: number;
}

interface AfterAxis {
  readonly start: Start;
  readonly path: Path;
  readonly state: number;
}

interface AfterSplit {
  readonly rolls: number;
  readonly paths: readonly Path[];
  readonly moves: Path;
  readonly state: PairState;
}

/** A third of a turn about the up-right-front corner: U goes to R, R to F and F to U. */
const ROLL = [R, U].map((face): CubeMove => ({ face, outer: 1, inner: SIZE, amount: 1 }));

function unrolled(path: Path, rolls: number): CubeMove[] {
  return path.map((move) => {
    const { face } = MOVES[move];
    return { ...MOVES[move], face: face - (face % 3) + ((face + 2 * rolls) % 3) };
  });
}

function startsOf(stickers: Uint8Array): Start[] {
  const rolled = stickers.slice();
  return range(3).flatMap((rolls) => {
    const pieces = piecesOf(rolled);
    carryStickers(rolled, SIZE, ROLL);
    const pairOf = (color: number): number =>
      pieces.centres[color] | pieces.centres[opposite(color)];
    return [U, R, F].map((color) => ({
      rolls,
      pieces,
      wingParity: parityOf(pieces.wings),
      axis: pairOf(color),
      ends: pieces.centres[color],
      ring: pairOf(color + 1),
    }));
  });
}

function afterAxis(start: Start, path: Path): AfterAxis {
  let { ring, ends, wingParity } = start;
  for (const move of path) {
    ring = centresAfter(ring, move);
    ends = centresAfter(ends, move);
    wingParity ^= wingParityOf(move);
  }
  return { start, path: path.slice(), state: splitState(ring, ends, wingParity) };
}

/** Answers to phase 1 are cheap, and few of them lead on to a short phase 2. */
const AXES_PER_SPLIT = 80;
/** This bounds the memory that they take. */
const MOST_AXES = 100_000;
/** Far more than any reduction takes. */
const MOST_MOVES = 50;
/** A reduction this short hints at a cube near solved, where a rival may leave a far easier 3x3. */
export const NEARLY_REDUCED = 10;
const MOST_RIVALS = 24;

export class Reducer {
  readonly #starts: readonly Start[];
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
   * The shortest reduction that begins with one of `breadth` short ways through phases 1 and 2,
   * and then its rivals, if it has any. Empty only if `limit` or `deadline` rules them all out.
   */
  async reduce(
    breadth: number,
    control: TaskContext,
    { limit = MOST_MOVES, deadline = Infinity } = {},
  ): Promise<Reduction[]> {
    return (await perform(this.#search(breadth, limit), control, deadline)) ?? [];
  }

  /** Each step looks only at paths of fewer than `limit` moves in all, shortest first. */
  *#search(breadth: number, limit: number): Work<Reduction[]> {
    const axes = yield* this.#findAxes(Math.min(breadth * AXES_PER_SPLIT, MOST_AXES), limit);
    const splits = yield* this.#findSplits(axes, breadth, limit);
    return yield* this.#findPairs(splits, limit);
  }

  *#findAxes(wanted: number, limit: number): Work<AfterAxis[]> {
    const found: AfterAxis[] = [];
    for (let length = 0; length < limit; length++) {
      for (const start of this.#starts) {
        const keep = (path: Path): boolean => found.push(afterAxis(start, path)) === wanted;
        if (yield* this.#axis.search(start.axis, length, keep)) return found;
      }
    }
    return found;
  }

  *#findSplits(axes: readonly AfterAxis[], wanted: number, limit: number): Work<AfterSplit[]> {
    const found: AfterSplit[] = [];
    for (let total = 0; total < limit; total++) {
      for (const { start, path: first, state } of axes) {
        const length = total - first.length;
        if (this.#split.lowerBound(state) > length) continue;
        const pieces = play(start.pieces, first);
        const keep = (second: Path): boolean =>
          found.push({
            rolls: start.rolls,
            paths: [first, second.slice()],
            moves: [...first, ...second],
            state: this.#pair.stateOf(play(pieces, second)),
          }) === wanted;
        if (yield* this.#split.search(state, pieces, length, first.at(-1), keep)) return found;
      }
    }
    return found;
  }

  *#findPairs(splits: readonly AfterSplit[], limit: number): Work<Reduction[]> {
    const found: Reduction[] = [];
    for (let total = 0; total < limit; total++) {
      const wanted = total <= NEARLY_REDUCED ? MOST_RIVALS : 1;
      if (found.length >= wanted) break;
      for (const { rolls, paths, moves, state } of splits) {
        const length = total - moves.length;
        if (state.lowerBound > length) continue;
        const keep = (third: Path): boolean =>
          found.push([...paths, third].map((path) => unrolled(path, rolls))) === wanted;
        if (yield* this.#pair.search(state, length, moves.at(-1), keep)) return found;
      }
    }
    return found;
  }
}
