import type { StateScrambler } from '../../core/job.js';
import { writeMoves } from '../../puzzles/cube/move.js';
import { randomCube } from '../../puzzles/cube/random-stickers.js';
import { movesToReach } from './index.js';

/** A random state of a cube of any size from 4. */
export const scrambleByReduction: StateScrambler = async (random, job, size) =>
  writeMoves(size, await movesToReach(randomCube(random, size), job));
