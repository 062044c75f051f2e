import type { Pattern } from './pattern-table.js';

export interface Tier extends Pattern {
  readonly name: string;
  /** Roughly how fast it searches, beside the others. */
  readonly strength: number;
}

/** Too weak to be worth storing: it is made on the spot, and serves the easy positions. */
export const STARTER: Tier = { name: 'optimal-starter', flipBits: 0, floor: 6, strength: 0.25 };

export const SMALL: Tier = { name: 'optimal-30', flipBits: 0, floor: 7, strength: 1 };
export const MEDIUM: Tier = { name: 'optimal-122', flipBits: 2, floor: 8, strength: 4.5 };
export const LARGE: Tier = { name: 'optimal-486', flipBits: 4, floor: 8, strength: 20 };

export const STORED_TIERS: readonly Tier[] = [SMALL, MEDIUM, LARGE];
