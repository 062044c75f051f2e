import type { Whereabouts } from '../../puzzles/shared/cut/pieces.js';
import { range } from '../../util/numbers.js';

/** A coordinate of a cut puzzle: where a few stickers are. It is 0 when they are at home. */
export interface Tracker {
  readonly size: number;
  /** The value that each move leads to, at `(value * turns + turn) * (order − 1) + steps − 1`. */
  readonly moves: Uint16Array;
  valueOf(whereabouts: Whereabouts): number;
}

/** Where one step of a turn takes each sticker. */
export type Step = readonly number[];

/** Every place where steps can take a sticker. */
export function orbitOf(sticker: number, steps: readonly Step[]): number[] {
  const orbit = new Set([sticker]);
  for (const place of orbit) for (const step of steps) orbit.add(step[place]);
  return [...orbit];
}

/**
 * What each sticker adds to an arrangement's key from each place: a digit of its own, or a bit
 * for the place if the stickers are alike. Keys stay small integers, which a `Map` is quick with.
 */
function weightsOf(
  steps: readonly Step[],
  stickers: readonly number[],
  areAlike: boolean,
): Int32Array[] {
  const orbits = stickers.map((sticker) => orbitOf(sticker, steps));
  let stride = 1;
  return orbits.map((orbit) => {
    const weights = new Int32Array(steps[0].length);
    if (areAlike) orbits[0].forEach((place, bit) => (weights[place] = 1 << bit));
    else orbit.forEach((place, digit) => (weights[place] = digit * stride));
    stride *= orbit.length;
    return weights;
  });
}

function keyAfter(
  step: ArrayLike<number>,
  places: readonly number[],
  weights: readonly Int32Array[],
): number {
  let key = 0;
  for (let at = 0; at < places.length; at++) key += weights[at][step[places[at]]];
  return key;
}

/**
 * Numbers, as it discovers them, all the ways that turns of one `order` can arrange some stickers.
 * Following one sticker of a piece tells both its place and its twist.
 */
export function track(
  steps: readonly Step[],
  order: number,
  stickers: readonly number[],
  { areAlike = false } = {},
): Tracker {
  const weights = weightsOf(steps, stickers, areAlike);
  const arrangements = [stickers];
  const values = new Map([[keyAfter(range(steps[0].length), stickers, weights), 0]]);
  /** The value one step on, at `value * steps.length + turn`. */
  const stepped: number[] = [];
  function explore(places: readonly number[]): void {
    for (const step of steps) {
      const key = keyAfter(step, places, weights);
      let value = values.get(key);
      if (value === undefined) {
        values.set(key, (value = arrangements.length));
        arrangements.push(places.map((place) => step[place]));
      }
      stepped.push(value);
    }
  }
  for (const places of arrangements) explore(places);
  if (values.size > 2 ** 16) throw new RangeError('A move table holds 16-bit values.');
  return {
    size: values.size,
    moves: withRepeats(stepped, steps.length, order - 1),
    valueOf(whereabouts) {
      const value = values.get(keyAfter(whereabouts, stickers, weights));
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
