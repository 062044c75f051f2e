import { modelOf, type Model, type Position } from '../core/puzzle.js';
import { checkMoveLimits, workOf } from '../notation/expand.js';
import { invertAll } from '../notation/moves.js';
import { clamp } from '../util/numbers.js';
import { Replay, type Rules } from './replay.js';
import { SegmentList, type CountedStage, type Insertion, type Segment } from './segment-list.js';

export type { CountedStage, Insertion, Segment };

const CHECKPOINT_BYTES = 2 ** 24;
const MOST_CHECKPOINTS = 64;

/** A start position, the moves after it, and a cursor among them. */
export class Timeline {
  readonly model: Model;
  readonly start: Position;
  readonly #startIdentities: () => Uint32Array;
  readonly #stickerCount: number;
  #positions: Replay<Position>;
  #identities: Replay<Uint32Array> | undefined;
  #list = new SegmentList();
  /** Arrays of the whole list, made only on demand. Each is the same one until an insertion. */
  #arrays: { moves?: readonly unknown[]; segments?: readonly Segment[] } = {};
  #cursor = 0;
  #work = 0;
  #position: Position;

  /** `startIdentities` is called only if something must follow the stickers. */
  constructor(start: Position, startIdentities: () => Uint32Array) {
    const model = modelOf(start);
    this.model = model;
    this.start = this.#position = start;
    this.#startIdentities = startIdentities;
    this.#stickerCount = model.shape.colors(start).length;
    this.#positions = new Replay(
      this.#rules((position, moves) => model.play(position, moves), 1),
      start,
      this.#list,
    );
  }

  get length(): number {
    return this.#list.length;
  }

  /** Takes time in proportion to `length`, so code that runs at every move uses `moveAt` or `slice`. */
  get moves(): readonly unknown[] {
    return (this.#arrays.moves ??= this.slice(0));
  }

  get segments(): readonly Segment[] {
    return (this.#arrays.segments ??= this.segmentsAfter());
  }

  get position(): Position {
    return this.#position;
  }

  get cursor(): number {
    return this.#cursor;
  }

  set cursor(index: number) {
    this.#cursor = clamp(index, 0, this.length);
    this.#position = this.positionAt(this.#cursor);
  }

  get hasSolution(): boolean {
    return this.#list.hasSolution;
  }

  moveAt(index: number): unknown {
    return this.slice(index, index + 1)[0];
  }

  slice(start: number, end?: number): unknown[] {
    return this.#list.slice(start, end);
  }

  /** The segments that follow `known`, or all of them if it is no longer on the timeline. */
  segmentsAfter(known?: Segment): Segment[] {
    return this.#list.segmentsAfter(known);
  }

  segmentAt(index: number): Segment | undefined {
    return this.#list.segmentAt(index);
  }

  /** The solution stage that the move at `index` belongs to. */
  stageAt(index: number): CountedStage | undefined {
    const segment = this.segmentAt(index);
    let end = segment?.start ?? 0;
    return segment?.stages?.find(({ count }) => (end += count) > index);
  }

  /** A copy that later moves and seeks leave alone. It shares the checkpoints, so it is cheap. */
  clone(): Timeline {
    const copy = new Timeline(this.start, this.#startIdentities);
    copy.#positions = this.#positions;
    copy.#list = this.#list;
    copy.#arrays = this.#arrays;
    copy.#cursor = this.#cursor;
    copy.#work = this.#work;
    copy.#position = this.#position;
    return copy;
  }

  positionAt(index: number): Position {
    return this.#positions.at(index);
  }

  /** For each sticker after `index` moves, a number that has travelled with it. */
  identitiesAt(index: number): Uint32Array {
    this.#identities ??= new Replay(
      this.#rules(
        (identities, moves) => this.carried(identities, moves),
        Uint32Array.BYTES_PER_ELEMENT,
      ),
      this.#startIdentities(),
      this.#list,
    );
    return this.#identities.at(index);
  }

  carried(identities: Uint32Array, moves: readonly unknown[]): Uint32Array {
    if (moves.length === 0) return identities;
    const copy = identities.slice();
    this.model.carry?.(copy, moves);
    return copy;
  }

  /** Replaces what follows the cursor. At a jam or a limit, it throws and nothing has changed. */
  insert(insertion: Insertion): void {
    const start = this.#cursor;
    const end = start + insertion.moves.length;
    const { syntax } = this.model;
    const work = this.#work - workOf(syntax, this.slice(start)) + workOf(syntax, insertion.moves);
    checkMoveLimits(end, work);
    const list = this.#list.replacedFrom(start, insertion);
    const positions = this.#positions.branch(start, list);
    try {
      // Playing through finds any jam now, and leaves the checkpoints that make seeks quick.
      positions.at(end);
    } catch (error) {
      // Replay the insertion alone, so that the error's step counts from its first move.
      this.model.play(this.#position, insertion.moves);
      throw error;
    }
    this.#positions = positions;
    this.#work = work;
    this.#identities = this.#identities?.branch(start, list);
    this.#list = list;
    this.#arrays = {};
  }

  #rules<State>(advance: Rules<State>['advance'], bytesPerSticker: number): Rules<State> {
    const { model } = this;
    const affordable = Math.floor(CHECKPOINT_BYTES / (this.#stickerCount * bytesPerSticker));
    return {
      advance,
      // A move that only permutes stickers is undone by its inverse. One that sets a pin is not.
      retreat: model.carry && ((state, moves) => advance(state, invertAll(model.syntax, moves))),
      mostCheckpoints: clamp(affordable, 1, MOST_CHECKPOINTS),
    };
  }
}
