import type { Scanner } from '../core/syntax.js';

const COUNT_BEFORE = /(\d+)(?: ?[x*] ?)?(?=[([])/y;
/** `*3`, `×3`, `^3` and `^-1`, which cannot be anything else and so may stand apart. */
const MARKED = / *[*^] *(-?\d+)/y;
/** `3x`, with no move or bracket after it. */
const COUNT_FIRST = / *(\d+) ?[x*](?![\w'([])/iy;
/** `3` and `x3` must touch their bracket: after a space, `x3` is a rotation. */
const TOUCHING = /x(\d+)(?![\d'])|(\d+)/iy;

/** Far past the limit on moves, and small enough that products of counts stay finite. */
const LARGEST_COUNT = 2 ** 32;

function countOf(digits: string): number {
  return Math.max(-LARGEST_COUNT, Math.min(Number(digits), LARGEST_COUNT));
}

/** Reads `3(…)` or `3x(…)` up to its bracket. */
export function readRepeatBefore(scanner: Scanner): number {
  const match = scanner.take(COUNT_BEFORE);
  return match ? countOf(match[1]) : 1;
}

/** Reads a count that touches a move: `R*3`. A negative count means the inverse. */
export function readRepeatOfMove(scanner: Scanner): number {
  return scanner.text[scanner.offset] === ' ' ? 1 : (readMarked(scanner) ?? 1);
}

/** Reads what follows a bracket. */
export function readRepeatOfGroup(scanner: Scanner): number {
  const primedBefore = scanner.take(/'/y);
  const count = readMarked(scanner, true) ?? readTouching(scanner) ?? 1;
  return (primedBefore ?? scanner.take(/['-]/y)) ? -count : count;
}

export function readMarked(scanner: Scanner, countMayLead = false): number | undefined {
  const match = scanner.take(MARKED) ?? (countMayLead ? scanner.take(COUNT_FIRST) : null);
  return match ? countOf(match[1]) : undefined;
}

function readTouching(scanner: Scanner): number | undefined {
  const start = scanner.offset;
  const match = scanner.take(TOUCHING)?.[0].toLowerCase();
  if (match === undefined) return undefined;
  const touchesWideMove = /^[A-Z]w/.test(scanner.text.slice(scanner.offset, scanner.offset + 2));
  if (match === 'x2' || touchesWideMove) {
    scanner.warn(start, 'repeat', 'is read as a repeat', 'If it is not, put a space before it.');
  }
  return countOf(match.replace('x', ''));
}
