/** Outer-block turns as small numbers, and what they do to the stickers of a cube of any size. */

import type { CubeMove } from '../../puzzles/cube/move.js';
import { carryStickers, numberedStickers } from '../../puzzles/cube/turning.js';
import { range } from '../../util/numbers.js';

/** `3 * block + amount - 1`, where a block is `6 * (depth - 1) + face`. */
export type Turn = number;

export const turnOf = (face: number, depth: number, amount: number): Turn =>
  3 * (6 * (depth - 1) + face) + amount - 1;
const blockOf = (turn: Turn): number => Math.floor(turn / 3);
export const faceOf = (turn: Turn): number => blockOf(turn) % 6;
/** How many layers turn. */
export const depthOf = (turn: Turn): number => Math.floor(blockOf(turn) / 6) + 1;
/** Quarter turns clockwise, from 1 to 3. */
export const amountOf = (turn: Turn): number => (turn % 3) + 1;
export const isHalf = (turn: Turn): boolean => amountOf(turn) === 2;
/** The axis, named by its face among U, R and F. */
export const axisFaceOf = (turn: Turn): number => faceOf(turn) % 3;

export const withDepth = (turn: Turn, depth: number): Turn =>
  turnOf(faceOf(turn), depth, amountOf(turn));

export function turnsOfDepths(...depths: number[]): Turn[] {
  return [...new Set(depths)].flatMap((depth) => range(18).map((turn) => withDepth(turn, depth)));
}

export function cubeMoveOf(turn: Turn): CubeMove {
  return { face: faceOf(turn), outer: 1, inner: depthOf(turn), amount: amountOf(turn) };
}

/** Turns about one axis commute, so a search tries them in one order only. */
export function mayFollow(previous: Turn, turn: Turn): boolean {
  return axisFaceOf(previous) !== axisFaceOf(turn) || blockOf(previous) < blockOf(turn);
}

/** For each sticker, the one whose place it takes its colour from in these moves. */
export function sourcesOf(size: number, moves: readonly CubeMove[]): Uint32Array {
  const sources = numberedStickers(size);
  carryStickers(sources, size, moves);
  return sources;
}

/** For each of some stickers, which of them it is carried to. They must stay among themselves. */
export function targetsIn(sources: Uint32Array, slots: readonly number[]): number[] {
  const arrivals = slots.map((slot) => sources[slot]);
  return slots.map((slot) => arrivals.indexOf(slot));
}

export function targetsOf(
  size: number,
  slots: readonly number[],
  turns: readonly Turn[],
): number[][] {
  return turns.map((turn) => targetsIn(sourcesOf(size, [cubeMoveOf(turn)]), slots));
}

export const sizeOf = (stickers: Uint8Array): number => Math.sqrt(stickers.length / 6);

/** The stickers that one turn moves. */
interface Movement {
  readonly from: Uint16Array;
  readonly to: Uint16Array;
  readonly carried: Uint8Array;
}

/** By size and then by turn. */
const movements: (Movement | undefined)[][] = [];

function movementOf(size: number, turn: Turn): Movement {
  const sources = sourcesOf(size, [cubeMoveOf(turn)]);
  const to = Uint16Array.from(range(sources.length).filter((at) => sources[at] !== at));
  return { to, from: to.map((at) => sources[at]), carried: new Uint8Array(to.length) };
}

/** A turned copy. Several times faster than `carryStickers` on cubes this small. */
export function afterTurns(stickers: Uint8Array, turns: readonly Turn[]): Uint8Array {
  const size = sizeOf(stickers);
  const known = (movements[size] ??= []);
  const turned = stickers.slice();
  for (const turn of turns) {
    const { from, to, carried } = (known[turn] ??= movementOf(size, turn));
    for (let at = 0; at < from.length; at++) carried[at] = turned[from[at]];
    for (let at = 0; at < to.length; at++) turned[to[at]] = carried[at];
  }
  return turned;
}

/** The colours of some stickers. */
export function gather(stickers: Uint8Array, slots: ArrayLike<number>): Uint8Array {
  const colors = new Uint8Array(slots.length);
  for (let at = 0; at < slots.length; at++) colors[at] = stickers[slots[at]];
  return colors;
}
