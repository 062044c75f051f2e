import type { Scanner } from '../../../core/syntax.js';
import type { CutMove, Design, CutLayer } from './design.js';
import { shortestAmount } from './mechanism.js';

/** A prime may be written `'`, `i` or `-`, before or after the number. */
const AMOUNT = /(['i-]?)(\d*)(['i-]?)/y;
const SIGNED = /([A-Za-z])(\+\+?|--?)/y;
const STRAY_SIGNS = /[+-]+/y;

/** Digits of any length, as a number of steps short of a revolution. */
function stepsOf(digits: string, order: number): number {
  let steps = 0;
  for (const digit of digits) steps = (steps * 10 + Number(digit)) % order;
  return steps;
}

/** Reads the moves of one text. */
export class MoveReader {
  readonly #scanner: Scanner;
  readonly #design: Design;
  readonly #readLayer: () => CutLayer | undefined;

  constructor(scanner: Scanner, design: Design, readLayer: () => CutLayer | undefined) {
    this.#scanner = scanner;
    this.#design = design;
    this.#readLayer = readLayer;
  }

  read(): CutMove | undefined {
    const scanner = this.#scanner;
    const start = scanner.offset;
    const move = this.#readSigned() ?? this.#readCounted();
    if (!move) return undefined;
    const { name, example, wcaMove } = this.#design;
    const advice = `Write moves such as ${example}.`;
    if (scanner.take(STRAY_SIGNS) ?? scanner.take(/w[\d']*/y)) {
      scanner.fail(start, `is not a ${name} move`, advice);
    }
    if (scanner.dialect === 'wca' && !wcaMove.test(scanner.text.slice(start, scanner.offset))) {
      scanner.fail(start, `is not in the WCA's notation for the ${name}`, advice);
    }
    return { layer: move.layer, amount: shortestAmount(move) };
  }

  #readSigned(): CutMove | undefined {
    const scanner = this.#scanner;
    const start = scanner.offset;
    const [, letter, signs] = scanner.take(SIGNED) ?? [];
    const layer =
      letter && this.#design.layers.find(({ signed }) => signed === letter.toUpperCase());
    if (layer && signs === '-') {
      // Word processors turn two hyphens into one dash.
      scanner.warn(
        start,
        'dash',
        'is read as a fifth of a turn',
        `For two fifths, write ${letter}--.`,
      );
    }
    if (layer) return { layer, amount: signs.startsWith('+') ? signs.length : -signs.length };
    scanner.offset = start;
    return undefined;
  }

  #readCounted(): CutMove | undefined {
    const scanner = this.#scanner;
    const start = scanner.offset;
    const layer = this.#readLayer();
    if (!layer) return undefined;
    const [, primeBefore, digits, primeAfter] = scanner.take(AMOUNT) ?? [];
    if ((primeBefore + primeAfter).includes('--')) scanner.offset--;
    else if ((primeBefore && primeAfter) || scanner.take(/'/y)) {
      scanner.fail(start, 'has two primes', 'Write one prime, or a number of steps.');
    }
    const steps = stepsOf(digits || '1', layer.order);
    return { layer, amount: primeBefore || primeAfter ? -steps : steps };
  }
}
