/**
 * The table of lower bounds. An entry's two bits say how far above the floor its distance is.
 * 3 means that far or more. 0 means the floor or less, and the group's least distance stands in.
 */

import { BLOCK_ENTRIES, CLASS_COUNT, GROUP_BYTES } from './assembly/layout.js';

export interface Pattern {
  /** How many edges' flips it tells apart. Each doubles its size. */
  readonly flipBits: number;
  readonly floor: number;
}

/** The greatest distance that a table holds exactly, less its floor. */
export const EXACT_EXCESS = 2;
export const UNMARKED_BYTE = 0xff;

export function classBytes({ flipBits }: Pattern): number {
  return (BLOCK_ENTRIES << flipBits) / 4;
}

export function tableBytes(pattern: Pattern): number {
  return CLASS_COUNT * classBytes(pattern);
}

/** The edges are described as they are when the corners are their class's representative. */
export function entryOf(
  flipBits: number,
  cornerClass: number,
  flips: number,
  place: number,
): number {
  return ((cornerClass << flipBits) | flips) * BLOCK_ENTRIES + place;
}

function groupOf(entry: number): number {
  return (entry >> 2) & -GROUP_BYTES;
}

export function readBound(table: Uint8Array, floor: number, entry: number): number {
  const excess = (table[entry >> 2] >> (2 * (entry & 3))) & 3;
  return excess > 0 ? floor + excess : table[groupOf(entry)] & 15;
}

/** Overwrites what was there, so distances must be written from the greatest down. */
export function writeDistance(
  table: Uint8Array,
  floor: number,
  entry: number,
  distance: number,
): void {
  const shift = 2 * (entry & 3);
  table[entry >> 2] =
    (table[entry >> 2] & ~(3 << shift)) | (Math.max(distance - floor, 0) << shift);
  if (distance <= floor) table[groupOf(entry)] = (table[groupOf(entry)] & ~15) | distance;
}
