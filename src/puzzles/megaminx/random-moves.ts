import type { MoveScrambler } from '../../core/job.js';

const LINES = 7;
/** Five pairs of `R` and `D`, and then `U`. */
const LINE_LENGTH = 11;

/**
 * The WCA's form, cut off after `length` moves. `U` goes the same way as the `D` before it.
 * Those two commute, but an `R` always comes before either is turned again.
 */
export const randomMoves: MoveScrambler = (random, { length = LINES * LINE_LENGTH }) => {
  let text = '';
  let isClockwise = true;
  for (let move = 0; move < length; move++) {
    const column = move % LINE_LENGTH;
    if (move > 0) text += column === 0 ? '\n' : ' ';
    if (column === LINE_LENGTH - 1) {
      text += isClockwise ? 'U' : "U'";
    } else {
      isClockwise = random(2) === 0;
      text += (column % 2 === 0 ? 'R' : 'D') + (isClockwise ? '++' : '--');
    }
  }
  return text;
};
