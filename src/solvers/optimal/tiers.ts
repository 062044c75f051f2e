import type { TableFormat } from './table/pattern-table.js';

export interface Tier extends TableFormat {
  readonly name: string;
  /** Its rough search speed, as a multiple of that of `SMALL`. */
  readonly relativeSpeed: number;
}

/** For easy positions. It is so quick to generate that it is never stored. */
export const STARTER: Tier = {
  name: 'optimal-starter',
  flipBits: 0,
  floor: 6,
  relativeSpeed: 0.25,
};

export const SMALL: Tier = { name: 'optimal-30', flipBits: 0, floor: 7, relativeSpeed: 1 };
export const MEDIUM: Tier = { name: 'optimal-122', flipBits: 2, floor: 8, relativeSpeed: 4.5 };
export const LARGE: Tier = { name: 'optimal-486', flipBits: 4, floor: 8, relativeSpeed: 20 };

export const STORED_TIERS: readonly Tier[] = [SMALL, MEDIUM, LARGE];
