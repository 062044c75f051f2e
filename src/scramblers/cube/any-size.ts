import type { StateScrambler } from '../../core/job.js';
import { writeMoves } from '../../puzzles/cube/move.js';
import { movesToReach } from '../../solvers/reduction/index.js';
import { randomCube } from './random-stickers.js';

/** A random state of a cube of any size from 4. */
export const scrambleAnySize: StateScrambler = async (random, job, size) =>
  writeMoves(size, await movesToReach(randomCube(random, size), job));
