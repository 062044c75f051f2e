import { CubeError } from '../../core/errors.js';
import type { TaskContext } from '../../core/task.js';
import type { CutMove } from '../../puzzles/shared/cut/design.js';
import { movesOf, type Mechanism } from '../../puzzles/shared/cut/mechanism.js';
import type { Whereabouts } from '../../puzzles/shared/cut/pieces.js';
import type { Slot } from '../../puzzles/shared/cut/surface.js';
import { invertMove } from '../../puzzles/shared/cut/syntax.js';
import { SmallPuzzle } from '../../search/small-puzzle.js';
import { once } from '../../util/once.js';
import type { Random } from '../../util/random.js';
import { track, type Tracker } from './tracker.js';

const CORNERS = ['U', 'L', 'R', 'B'];
const ORDER = 3;
/** No position of either puzzle needs more. The WCA's scrambles all have this many. */
const MOST_MOVES = 11;

/** Searches a Pyraminx without its tips, or a Skewb: both turn by thirds at four corners. */
export class CornerTurner {
  readonly trackers: () => Tracker[];
  readonly #moves: readonly CutMove[];
  #puzzle: SmallPuzzle | undefined;

  /** Any arrangement of one of the `kinds` of piece must be solvable with any of the others. */
  constructor(mechanism: Mechanism, kinds: readonly (readonly Slot[])[]) {
    const turns = mechanism.turnsNamed(CORNERS);
    const firstStickers = kinds.map((slots) => slots.map(([sticker]) => sticker));
    const steps = turns.map((turn) => mechanism.destinations({ turn, amount: 1 }));
    this.trackers = once(() => firstStickers.map((stickers) => track(steps, ORDER, stickers)));
    this.#moves = turns.flatMap(movesOf);
  }

  async shortest(whereabouts: Whereabouts, control: TaskContext): Promise<CutMove[]> {
    const state = this.trackers().map((tracker) => tracker.valueOf(whereabouts));
    const path = (await this.#load(control)).shortest(state, MOST_MOVES);
    if (!path) throw new CubeError('unsolvable', 'No moves solve this position.');
    return path.map((move) => this.#moves[move]);
  }

  /** Eleven moves to a uniformly random state; `undefined` if fewer than `fewest` solve it. */
  async draw(random: Random, fewest: number, control: TaskContext): Promise<CutMove[] | undefined> {
    const puzzle = await this.#load(control);
    const state = this.trackers().map(({ size }) => random(size));
    if (puzzle.shortest(state, fewest - 1)) return undefined;
    const path = puzzle.exactly(state, MOST_MOVES);
    return path?.map((move) => invertMove(this.#moves[move])).reverse();
  }

  async #load(control: TaskContext): Promise<SmallPuzzle> {
    return (this.#puzzle ??= await SmallPuzzle.of(
      this.trackers().map(({ moves }) => ({ moves, goal: 0 })),
      { faces: CORNERS.length, turnsPerFace: ORDER - 1 },
      control,
    ));
  }
}
