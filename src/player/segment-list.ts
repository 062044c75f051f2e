import type { Stage } from '../core/solution.js';
import type { Algorithm } from '../notation/algorithm.js';

/** A solution's stage, with how many moves it takes. */
export interface CountedStage extends Omit<Stage, 'id' | 'moves'> {
  /** A saved file may have none. */
  readonly id?: string;
  readonly count: number;
}

/** Moves on their way to the timeline, and the text that they were read from, if any. */
export interface Insertion {
  readonly moves: readonly unknown[];
  readonly algorithm?: Algorithm;
  /** Set for a solution. */
  readonly stages?: readonly CountedStage[];
}

/** The part of an insertion that is still on the timeline: moves `start` up to `end`. */
export interface Segment extends Insertion {
  readonly start: number;
  readonly end: number;
}

/**
 * An immutable list of segments, linked from the last to the first. A longer list shares a shorter
 * one, so adding a move copies nothing, and neither does keeping a restore point.
 */
export class SegmentList {
  /** In moves. */
  readonly length: number;
  readonly hasSolution: boolean;
  readonly #last: Segment | undefined;
  readonly #previous: SegmentList;
  readonly #count: number;
  /** A skew-binary jump pointer (Myers, 1983), by which any prefix is found in logarithmic time. */
  readonly #jump: SegmentList;

  constructor(previous?: SegmentList, last?: Segment) {
    this.length = last?.end ?? 0;
    this.hasSolution = Boolean(last?.stages ?? previous?.hasSolution);
    this.#last = last;
    this.#previous = this.#jump = previous ?? this;
    this.#count = previous ? previous.#count + 1 : 0;
    if (!previous) return;
    const jump = previous.#jump;
    if (previous.#count + jump.#jump.#count === 2 * jump.#count) this.#jump = jump.#jump;
  }

  /** The list with `insertion` in place of every move from `start` on. */
  replacedFrom(start: number, insertion: Insertion): SegmentList {
    let kept = this.#prefix(start);
    if (kept.#last && kept.length > start) {
      kept = new SegmentList(kept.#previous, { ...kept.#last, end: start });
    }
    return new SegmentList(kept, { ...insertion, start, end: start + insertion.moves.length });
  }

  segmentAt(index: number): Segment | undefined {
    return index < this.length ? this.#prefix(index + 1).#last : undefined;
  }

  /** The moves from `start` up to `end`, neither of which counts from the back. */
  slice(start: number, end = Infinity): unknown[] {
    const stop = Math.min(end, this.length);
    const moves = new Array<unknown>(Math.max(stop - start, 0));
    for (let list = this.#prefix(stop); list.#last && list.length > start; list = list.#previous) {
      const segment = list.#last;
      for (let at = Math.max(start, segment.start); at < Math.min(stop, segment.end); at++) {
        moves[at - start] = segment.moves[at - segment.start];
      }
    }
    return moves;
  }

  /** The segments that follow `known`, or all of them if it is not in the list. */
  segmentsAfter(known?: Segment): Segment[] {
    const segments = [];
    for (
      let list = this as SegmentList;
      list.#last && list.#last !== known;
      list = list.#previous
    ) {
      segments.push(list.#last);
    }
    return segments.reverse();
  }

  /** The shortest prefix of whole segments that has this many moves. */
  #prefix(length: number): SegmentList {
    let list = this as SegmentList;
    while (list.#last && list.#previous.length >= length) {
      list = list.#jump.length >= length ? list.#jump : list.#previous;
    }
    return list;
  }
}
