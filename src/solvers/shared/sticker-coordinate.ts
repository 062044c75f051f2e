/** Coordinates and move tables for any cut puzzle, found by enumerating where stickers can go. */

import type { StickerPermutation } from '../../puzzles/shared/cut/pieces.js';
import { range } from '../../util/numbers.js';

/** A coordinate of a cut puzzle: where a few stickers are. It is 0 when they are at home. */
export interface StickerCoordinate {
  readonly size: number;
  /** The value that each move leads to, at `(value * turns + turn) * (order − 1) + steps − 1`. */
  readonly moves: Uint16Array;
  valueOf(permutation: StickerPermutation): number;
}

/** A generator of the puzzle's group: where one step of a turn takes each sticker. */
export type TurnPermutation = readonly number[];

/** Every place to which the generators can take a sticker. */
export function orbitOf(sticker: number, generators: readonly TurnPermutation[]): number[] {
  const orbit = new Set([sticker]);
  for (const place of orbit) for (const generator of generators) orbit.add(generator[place]);
  return [...orbit];
}

/**
 * For each sticker and place, its term in an arrangement's key: a digit of a mixed-radix number, or
 * a bit for the place if the stickers are alike. Keys stay small integers, which a `Map` is quick
 * with.
 */
function weightsOf(
  generators: readonly TurnPermutation[],
  stickers: readonly number[],
  areAlike: boolean,
): Int32Array[] {
  const orbits = stickers.map((sticker) => orbitOf(sticker, generators));
  let stride = 1;
  return orbits.map((orbit) => {
    const weights = new Int32Array(generators[0].length);
    if (areAlike) orbits[0].forEach((place, bit) => (weights[place] = 1 << bit));
    else orbit.forEach((place, digit) => (weights[place] = digit * stride));
    stride *= orbit.length;
    return weights;
  });
}

function keyAfter(
  generator: ArrayLike<number>,
  places: readonly number[],
  weights: readonly Int32Array[],
): number {
  let key = 0;
  for (let at = 0; at < places.length; at++) key += weights[at][generator[places[at]]];
  return key;
}

/**
 * Numbers, in breadth-first order, every arrangement of some stickers that turns of one `order` can
 * reach. One sticker of a piece tells both its place and its twist.
 */
export function stickerCoordinate(
  generators: readonly TurnPermutation[],
  order: number,
  stickers: readonly number[],
  { areAlike = false } = {},
): StickerCoordinate {
  const weights = weightsOf(generators, stickers, areAlike);
  const arrangements = [stickers];
  const values = new Map([[keyAfter(range(generators[0].length), stickers, weights), 0]]);
  /** The value one step on, at `value * steps.length + turn`. */
  const stepped: number[] = [];
  function explore(places: readonly number[]): void {
    for (const generator of generators) {
      const key = keyAfter(generator, places, weights);
      let value = values.get(key);
      if (value === undefined) {
        values.set(key, (value = arrangements.length));
        arrangements.push(places.map((place) => generator[place]));
      }
      stepped.push(value);
    }
  }
  for (const places of arrangements) explore(places);
  if (values.size > 2 ** 16) throw new RangeError('A move table holds 16-bit values.');
  return {
    size: values.size,
    moves: withRepeats(stepped, generators.length, order - 1),
    valueOf(permutation) {
      const value = values.get(keyAfter(permutation, stickers, weights));
      if (value === undefined) throw new RangeError('These turns cannot reach that arrangement.');
      return value;
    },
  };
}

/** Extends a move table of single steps to every multiple of a step. */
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
