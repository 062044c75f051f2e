import type { MoveScrambler } from '../../core/job.js';
import { cornerMoves } from '../shared/corner-moves.js';

export const randomMoves: MoveScrambler = (random, { length = 12 }) =>
  cornerMoves(random, length).join(' ');
