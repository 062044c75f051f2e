import { CubeError, quote } from '../../core/errors.js';
import { checkText } from '../../core/limits.js';
import { joinMoves } from '../../core/solution.js';
import { replaceEach } from '../../notation/pasted/blanking.js';
import { range, sum } from '../../util/numbers.js';
import { DIALS, hasPin, HOURS, PINS, SIDE_DIALS, type ClockState } from './layout.js';
import { writeMoves } from './move.js';
import { rotationsTo } from './play.js';

const SUGGESTION = 'A solved Clock is 000000000 000000000 UUUU; A is ten and B is eleven.';
const SEPARATORS = /[\s,|/]+/g;
/** The dials, the pins and the orientation. It matches as far as the text makes sense. */
const PARTS = /^([\dab\s,|/]*)([ud\s,|/]*)(y\s*2)?\s*(z\s*[2']?)?\s*/i;
const QUARTERS = ['', 'Z', 'Z2', "Z'"];

function invalidState(problem: string, details?: { offset: number; text: string }): CubeError {
  return new CubeError('invalid-state', `${problem}. ${SUGGESTION}`, {
    ...details,
    suggestion: SUGGESTION,
  });
}

export function writeState(state: ClockState): string {
  const digits = state.hours.map((hour) => hour.toString(HOURS).toUpperCase()).join('');
  const pins = range(PINS).map((pin) => (hasPin(state.raised, pin) ? 'U' : 'D'));
  const orientation = writeMoves(rotationsTo(state));
  return joinMoves([
    digits.slice(0, SIDE_DIALS),
    digits.slice(SIDE_DIALS),
    pins.join(''),
    orientation,
  ]);
}

export function readState(text: string): ClockState {
  const [understood = '', ...parts] = PARTS.exec(checkText(text, 'invalid-state')) ?? [];
  const offset = understood.length;
  if (offset < text.length) {
    const [stray] = text.slice(offset, offset + 2);
    throw invalidState(`${quote(stray)} at offset ${offset} is out of place`, {
      offset,
      text: stray,
    });
  }
  const [digits, pins, flip, spin] = parts.map((part?: string) =>
    replaceEach(part ?? '', SEPARATORS, () => '').toUpperCase(),
  );
  if (digits.length !== DIALS) {
    throw invalidState(`Expected ${DIALS} dials, but got ${digits.length}`);
  }
  if (pins.length !== PINS && pins !== '') {
    throw invalidState(`Expected ${PINS} pins or none, but got ${pins.length}`);
  }
  return {
    hours: Array.from(digits, (digit) => parseInt(digit, HOURS)),
    raised: sum(range(PINS).map((pin) => (pins[pin] === 'D' ? 0 : 1 << pin))),
    isFlipped: flip !== '',
    quarters: QUARTERS.indexOf(spin),
  };
}
