/**
 * The pattern database: a table of lower bounds. An entry's two bits say how far its distance is
 * above the floor. 3 means that far or more. 0 means the floor or less, and the bound is then the
 * least distance in the entry's group.
 */

import { BLOCK_ENTRIES, CLASS_COUNT, GROUP_BYTES } from '../assembly/layout.js';

export interface TableFormat {
  /** How many edges' flips it tells apart. Each doubles its size. */
  readonly flipBits: number;
  readonly floor: number;
}

export const UNMARKED_BYTE = 0xff;

export function classBytes({ flipBits }: TableFormat): number {
  return (BLOCK_ENTRIES << flipBits) / 4;
}

export function tableBytes(format: TableFormat): number {
  return CLASS_COUNT * classBytes(format);
}

/**
 * An entry's index. `flips` and `place` describe the edges after the symmetry that takes the
 * corners to their class's representative.
 */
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
