import type { Whereabouts } from '../../puzzles/shared/cut/pieces.js';

/** A coordinate of a cut puzzle: where a few stickers are. It is 0 when they are at home. */
export interface Tracker {
  readonly size: number;
  /** The value that each move leads to, at `(value * turns + turn) * (order − 1) + steps − 1`. */
  readonly moves: Uint16Array;
  valueOf(whereabouts: Whereabouts): number;
}

/** Equal for two lists of places just when they count as the same. */
type KeyOf = (places: readonly number[]) => number | string;

/** Stickers that can stand in for each other. */
export const IN_ANY_ORDER: KeyOf = (places) => [...places].sort((a, b) => a - b).join();

/** Where one step of a turn takes each sticker. */
export type Step = readonly number[];

/**
 * Numbers, as it discovers them, all the ways that turns of one `order` can arrange some stickers.
 * Following one sticker of a piece tells both its place and its twist.
 */
export function track(
  steps: readonly Step[],
  order: number,
  stickers: readonly number[],
  keyOf: KeyOf = (places) => places.reduce((key, place) => key * steps[0].length + place),
): Tracker {
  const arrangements = [stickers];
  const values = new Map([[keyOf(stickers), 0]]);
  /** The value one step on, at `value * steps.length + turn`. */
  const stepped: number[] = [];
  for (const places of arrangements) {
    for (const step of steps) {
      const moved = places.map((place) => step[place]);
      const key = keyOf(moved);
      let value = values.get(key);
      if (value === undefined) values.set(key, (value = arrangements.push(moved) - 1));
      stepped.push(value);
    }
  }
  return {
    size: values.size,
    moves: withRepeats(stepped, steps.length, order - 1),
    valueOf(whereabouts) {
      const value = values.get(keyOf(stickers.map((sticker) => whereabouts[sticker])));
      if (value === undefined) throw new RangeError('These turns cannot reach that arrangement.');
      return value;
    },
  };
}

function withRepeats(stepped: readonly number[], turnCount: number, repeats: number): Uint16Array {
  const moves = new Uint16Array(stepped.length * repeats);
  for (let entry = 0; entry < stepped.length; entry++) {
    const turn = entry % turnCount;
    for (let repeat = 0, value = stepped[entry]; repeat < repeats; repeat++) {
      moves[entry * repeats + repeat] = value;
      value = stepped[value * turnCount + turn];
    }
  }
  return moves;
}
