import type { MoveScrambler } from '../../core/job.js';
import { cornerMoves } from '../shared/corner-moves.js';

const TIPS = ['u', 'l', 'r', 'b'];

/** A tip commutes with every move, so each turns at most once. They come last, and count. */
export const randomMoves: MoveScrambler = (random, { length = 25 }) => {
  const twisted = TIPS.flatMap((tip) => [[], [tip], [`${tip}'`]][random(3)]);
  const tips = twisted.slice(0, Math.floor(length / 2));
  return [...cornerMoves(random, length - tips.length), ...tips].join(' ');
};
