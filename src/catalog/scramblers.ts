import type { MoveScrambler } from '../core/job.js';
import type { ProgramName } from './programs.js';
import type { PuzzleId } from './puzzles.js';

interface ScramblerRow {
  /** The program that finds the moves to a random state. */
  program(size: number): ProgramName;
  loadRandomMoves(): Promise<{ randomMoves: MoveScrambler }>;
  /** Whether the WCA scrambles it with random moves. */
  prefersMoves?(size: number): boolean;
}

const SMALL_CUBES: Partial<Record<number, ProgramName>> = {
  2: 'pocket',
  3: 'two-phase',
  4: 'three-phase',
};

export const SCRAMBLERS: Readonly<Record<PuzzleId, ScramblerRow>> = {
  cube: {
    program: (size) => SMALL_CUBES[size] ?? 'reduction',
    loadRandomMoves: () => import('../scramblers/cube/random-moves.js'),
    prefersMoves: (size) => !SMALL_CUBES[size],
  },
  pyraminx: {
    program: () => 'pyraminx',
    loadRandomMoves: () => import('../scramblers/pyraminx/random-moves.js'),
  },
  megaminx: {
    program: () => 'megaminx',
    loadRandomMoves: () => import('../scramblers/megaminx/random-moves.js'),
    prefersMoves: () => true,
  },
  skewb: {
    program: () => 'skewb',
    loadRandomMoves: () => import('../scramblers/skewb/random-moves.js'),
  },
  square1: {
    program: () => 'square1',
    loadRandomMoves: () => import('../scramblers/square1/random-moves.js'),
  },
  clock: {
    program: () => 'clock',
    loadRandomMoves: () => import('../scramblers/clock/random-moves.js'),
  },
};
