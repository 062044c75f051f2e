import { MAX_MOVES, tooLarge } from '../core/limits.js';
import { modelOf, type Model, type Position } from '../core/puzzle.js';
import type { Stage } from '../core/solution.js';
import type { Algorithm } from '../notation/algorithm.js';
import { invertAll } from '../notation/moves.js';
import { clamp } from '../util/numbers.js';
import { Replay, type Rules } from './replay.js';

/** Moves on their way to the timeline, and the text that they were read from, if any. */
export interface Insertion {
  readonly moves: readonly unknown[];
  readonly algorithm?: Algorithm;
  /** A solution's stages, each with how many of the moves it takes. */
  readonly stages?: readonly (Stage & { readonly count: number })[];
}

/** The part of an insertion that is still on the timeline: moves `start` up to `end`. */
export interface Segment extends Insertion {
  readonly start: number;
  readonly end: number;
}

const CHECKPOINT_BYTES = 2 ** 24;
const MOST_CHECKPOINTS = 64;

/** A start position, the moves after it, and a cursor among them. */
export class Timeline {
  readonly model: Model;
  readonly #startIdentities: () => Uint32Array;
  readonly #stickerCount: number;
  #positions: Replay<Position>;
  #identities: Replay<Uint32Array> | undefined;
  #segments: readonly Segment[] = [];
  #cursor = 0;
  #position: Position;

  /** `startIdentities` is called only if something must follow the stickers. */
  constructor(start: Position, startIdentities: () => Uint32Array) {
    const model = modelOf(start);
    this.model = model;
    this.#position = start;
    this.#startIdentities = startIdentities;
    this.#stickerCount = model.shape.colors(start).length;
    this.#positions = new Replay(
      this.#rules((position, moves) => model.play(position, moves), 1),
      start,
      [],
    );
  }

  get moves(): readonly unknown[] {
    return this.#positions.moves;
  }

  get segments(): readonly Segment[] {
    return this.#segments;
  }

  get position(): Position {
    return this.#position;
  }

  get cursor(): number {
    return this.#cursor;
  }

  set cursor(index: number) {
    this.#cursor = clamp(index, 0, this.moves.length);
    this.#position = this.positionAt(this.#cursor);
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
      this.moves,
    );
    return this.#identities.at(index);
  }

  carried(identities: Uint32Array, moves: readonly unknown[]): Uint32Array {
    if (moves.length === 0) return identities;
    const copy = identities.slice();
    this.model.carry?.(copy, moves);
    return copy;
  }

  /** Replaces what follows the cursor. If a move jams, it throws and nothing has changed. */
  insert(insertion: Insertion): void {
    const start = this.#cursor;
    const end = start + insertion.moves.length;
    if (end > MAX_MOVES) throw tooLarge('Too many moves', MAX_MOVES);
    const moves = this.moves.slice(0, start).concat(insertion.moves);
    const positions = this.#positions.branch(start, moves);
    try {
      // Playing through finds any jam now, and leaves the checkpoints that make seeks quick.
      positions.at(end);
    } catch (error) {
      // Played in one piece, it throws again with the jam counted from its own first move.
      this.model.play(this.#position, insertion.moves);
      throw error;
    }
    this.#positions = positions;
    this.#identities = this.#identities?.branch(start, moves);
    const kept = this.#segments
      .filter((passage) => passage.start < start)
      .map((passage) => (passage.end > start ? { ...passage, end: start } : passage));
    this.#segments = [...kept, { ...insertion, start, end }];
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
