import type { Scanner } from '../../core/syntax.js';

/** A prime may be written `'`, `i` or `-`, before or after the number. */
const AMOUNT = /(['i-]?)(\d*)(['i-]?)/y;
const NEXT_FACE = /[URFDLB]w|[urfdlb]|([URFDLB])/y;

/** A signed number of quarter turns of any length, cut to at most one revolution. */
export function quarters(digits: string): number {
  // A hundred quarter turns do nothing, so only the last two digits matter.
  const count = Number(digits.replace(/^[+-]/, '').slice(-2));
  return (digits.startsWith('-') ? -1 : 1) * (count > 4 ? count % 4 : count);
}

/** Reads how far the move that began at `start` turns. */
export function readAmount(scanner: Scanner, start: number, size: number): number {
  const [suffix, primeBefore, digits, primeAfter] = scanner.take(AMOUNT) ?? [''];
  if (suffix === '') return 1;
  if ((primeBefore && primeAfter) || scanner.take(/'/y)) {
    scanner.fail(start, 'has two primes', 'Write one prime, or 2 for a half turn.');
  }
  if (suffix.endsWith('-') && /\w/.test(scanner.text.charAt(scanner.offset))) {
    scanner.warn(start, 'dash', 'is read with its dash as a prime', 'Separate moves by spaces.');
  }
  if (size > 3 && digits && !primeAfter) checkDigitsAreAmount(scanner, start, digits, size);
  return (primeBefore || primeAfter ? -1 : 1) * quarters(digits || '1');
}

/** On a big cube, digits between two moves could be the second one's layer number. */
function checkDigitsAreAmount(scanner: Scanner, start: number, digits: string, size: number): void {
  const end = scanner.offset;
  const next = scanner.take(NEXT_FACE);
  if (!next) return;
  const depth = Number(digits.slice(-1));
  const move = scanner.text.slice(start, end - 1);
  const readings = `Write “${move}${depth} ${next[0]}” or “${move} ${depth}${next[0]}”.`;
  const isWide = !next[1];
  if (isWide && depth > 2 && depth <= size) scanner.fail(start, 'can be read two ways', readings);
  scanner.warn(start, 'amount-or-layer', 'is read with its digit as an amount', readings);
  scanner.offset = end;
}
