import { CubeError } from '../../core/errors.js';
import type { TaskContext } from '../../core/task.js';
import type { CutMove } from '../../puzzles/shared/cut/design.js';
import { movesOf, type Mechanism } from '../../puzzles/shared/cut/mechanism.js';
import type { StickerPermutation } from '../../puzzles/shared/cut/pieces.js';
import type { Slot } from '../../puzzles/shared/cut/surface.js';
import { invertMove } from '../../puzzles/shared/cut/syntax.js';
import { IdaStar } from '../../search/ida-star.js';
import { once } from '../../util/once.js';
import type { Random } from '../../util/random.js';
import { stickerCoordinate, type StickerCoordinate } from './sticker-coordinate.js';

const CORNERS = ['U', 'L', 'R', 'B'];
const ORDER = 3;
/** No position of either puzzle needs more. The WCA's scrambles all have this many. */
const MAX_MOVES = 11;

/** IDA* for a Pyraminx without its tips, or a Skewb: both turn by thirds at four corners. */
export class CornerTurningSolver {
  readonly coordinates: () => StickerCoordinate[];
  readonly #moves: readonly CutMove[];
  #search: IdaStar | undefined;

  /**
   * Each of the `kinds` of piece is one coordinate. They must be independent: every combination of
   * their values must be solvable.
   */
  constructor(mechanism: Mechanism, kinds: readonly (readonly Slot[])[]) {
    const turns = mechanism.layersNamed(CORNERS);
    const firstStickers = kinds.map((slots) => slots.map(([sticker]) => sticker));
    const generators = turns.map((layer) => mechanism.destinations({ layer, amount: 1 }));
    this.coordinates = once(() =>
      firstStickers.map((stickers) => stickerCoordinate(generators, ORDER, stickers)),
    );
    this.#moves = turns.flatMap(movesOf);
  }

  async shortest(permutation: StickerPermutation, context: TaskContext): Promise<CutMove[]> {
    const state = this.coordinates().map((coordinate) => coordinate.valueOf(permutation));
    const path = (await this.#load(context)).shortest(state, MAX_MOVES);
    if (!path) throw new CubeError('unsolvable', 'No moves solve this position.');
    return path.map((move) => this.#moves[move]);
  }

  /** Eleven moves to a uniformly random state; `undefined` if fewer than `minMoves` solve it. */
  async tryScramble(
    random: Random,
    minMoves: number,
    context: TaskContext,
  ): Promise<CutMove[] | undefined> {
    const search = await this.#load(context);
    const state = this.coordinates().map(({ size }) => random(size));
    if (search.shortest(state, minMoves - 1)) return undefined;
    const path = search.ofLength(state, MAX_MOVES);
    return path?.map((move) => invertMove(this.#moves[move])).reverse();
  }

  async #load(context: TaskContext): Promise<IdaStar> {
    return (this.#search ??= await IdaStar.of(
      this.coordinates().map(({ moves }) => ({ moves, goal: 0 })),
      { faces: CORNERS.length, turnsPerFace: ORDER - 1 },
      context,
    ));
  }
}
