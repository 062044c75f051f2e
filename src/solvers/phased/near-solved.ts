/**
 * Undoes a light scramble, which the phases would take the long way round. It is a beam over whole
 * cubes, scored by how many neighbouring stickers differ. A turn changes only those along its cut.
 */

import { range } from '../../util/numbers.js';
import type { Pausable } from '../shared/pausable.js';
import {
  afterTurns,
  cubeMoveOf,
  mayFollow,
  sizeOf,
  sourcesOf,
  turnsOfDepths,
  type Turn,
} from './turns.js';

const WIDTH = 1500;
/** In a random cube, five neighbours in six differ. Above this share the search is not worth trying. */
const MAX_MISMATCHED_SHARE = 0.72;
/** How many levels may pass without a new best score. */
const PATIENCE = 4;
const PARENTS_PER_PAUSE = 256;

/** Pairs of stickers, flattened. */
type Bonds = Uint16Array;

interface Shear {
  readonly turn: Turn;
  /** The neighbours that the turn parts, and those that it brings together. */
  readonly parted: Bonds;
  readonly joined: Bonds;
}

interface Node {
  readonly stickers: Uint8Array;
  readonly mismatches: number;
  readonly turns: readonly Turn[];
}

function neighbours(size: number): number[][] {
  return range(6 * size ** 2).flatMap((at) => [
    ...(at % size < size - 1 ? [[at, at + 1]] : []),
    ...(at % size ** 2 < size ** 2 - size ? [[at, at + size]] : []),
  ]);
}

function shearsOf(size: number, bonds: readonly number[][]): Shear[] {
  const keyOf = ([a, b]: number[]): number => Math.min(a, b) * 2 ** 16 + Math.max(a, b);
  const before = new Set(bonds.map(keyOf));
  return turnsOfDepths(...range(Math.floor(size / 2)).map((depth) => depth + 1)).map((turn) => {
    const sources = sourcesOf(size, [cubeMoveOf(turn)]);
    const moved = bonds.map((bond) => bond.map((at) => sources[at]));
    const after = new Set(moved.map(keyOf));
    return {
      turn,
      parted: Uint16Array.from(bonds.filter((bond) => !after.has(keyOf(bond))).flat()),
      joined: Uint16Array.from(moved.filter((bond) => !before.has(keyOf(bond))).flat()),
    };
  });
}

function mismatchesAt(stickers: Uint8Array, bonds: Bonds): number {
  let count = 0;
  for (let at = 0; at < bonds.length; at += 2) {
    count += Number(stickers[bonds[at]] !== stickers[bonds[at + 1]]);
  }
  return count;
}

/** A collision only costs the beam one state. */
function hashOf(stickers: Uint8Array): number {
  let hash = 0;
  for (const color of stickers) hash = Math.imul(hash ^ color, 0x01000193) + 1;
  return hash >> 1;
}

function* nextLevel(
  level: readonly Node[],
  shears: readonly Shear[],
  seen: Set<number>,
): Pausable<Node[]> {
  /** By score: each child as `parent * shears.length + shear`. */
  const children: (number[] | undefined)[] = [];
  for (const [parent, { stickers, mismatches, turns }] of level.entries()) {
    const last = turns.at(-1);
    shears.forEach(({ turn, parted, joined }, shear) => {
      if (last !== undefined && !mayFollow(last, turn)) return;
      const score = mismatches - mismatchesAt(stickers, parted) + mismatchesAt(stickers, joined);
      (children[score] ??= []).push(parent * shears.length + shear);
    });
    if (parent % PARENTS_PER_PAUSE === 0) yield;
  }
  const next: Node[] = [];
  for (const [mismatches, tied = []] of children.entries()) {
    for (const child of tied) {
      const parent = level[Math.floor(child / shears.length)];
      const { turn } = shears[child % shears.length];
      const stickers = afterTurns(parent.stickers, [turn]);
      const hash = hashOf(stickers);
      if (seen.has(hash)) continue;
      seen.add(hash);
      if (next.push({ stickers, mismatches, turns: [...parent.turns, turn] }) === WIDTH) {
        return next;
      }
    }
  }
  return next;
}

/** Turns that solve the cube, if it is mixed lightly enough for this search to find some. */
export function* solveNearlySolved(stickers: Uint8Array): Pausable<readonly Turn[] | undefined> {
  const size = sizeOf(stickers);
  const bonds = neighbours(size);
  let fewest = mismatchesAt(stickers, Uint16Array.from(bonds.flat()));
  if (fewest > MAX_MISMATCHED_SHARE * bonds.length) return undefined;
  const shears = shearsOf(size, bonds);
  const seen = new Set([hashOf(stickers)]);
  let level: Node[] = [{ stickers, mismatches: fewest, turns: [] }];
  for (let stalled = 0; fewest > 0; stalled++) {
    if (stalled > PATIENCE) return undefined;
    level = yield* nextLevel(level, shears, seen);
    if (level[0].mismatches < fewest) [fewest, stalled] = [level[0].mismatches, 0];
  }
  return level[0].turns;
}
