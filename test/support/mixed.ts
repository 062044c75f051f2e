import { loadPuzzle } from '../../src/api/load-puzzle.js';
import { scramble } from '../../src/api/scramble.js';

/** A puzzle after seeded random moves. */
export async function mixed(puzzle = 'cube', size = 3, index = 0, length = 40) {
  const moves = await scramble({ puzzle, size, seed: 'goals', index, length });
  return (await loadPuzzle(puzzle, { size })).solved().apply(moves);
}
