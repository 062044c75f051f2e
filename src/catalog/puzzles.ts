import { readChoice } from '../core/options.js';
import type { PuzzleKit } from '../core/puzzle.js';

interface PuzzleRow {
  readonly label: string;
  readonly load: () => Promise<{ kit: PuzzleKit }>;
}

/** Every puzzle. The first is the default. */
export const PUZZLES = {
  cube: { label: 'Cube', load: () => import('../puzzles/cube/index.js') },
  pyraminx: { label: 'Pyraminx', load: () => import('../puzzles/pyraminx/index.js') },
  megaminx: { label: 'Megaminx', load: () => import('../puzzles/megaminx/index.js') },
  skewb: { label: 'Skewb', load: () => import('../puzzles/skewb/index.js') },
  square1: { label: 'Square-1', load: () => import('../puzzles/square1/index.js') },
  clock: { label: 'Clock', load: () => import('../puzzles/clock/index.js') },
} as const satisfies Record<string, PuzzleRow>;

export type PuzzleId = keyof typeof PUZZLES;

export function readPuzzleId(value: unknown): PuzzleId {
  return readChoice('puzzle', value, Object.keys(PUZZLES) as PuzzleId[]);
}
