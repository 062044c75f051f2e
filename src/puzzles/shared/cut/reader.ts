import type { Scanner } from '../../../core/syntax.js';
import { range } from '../../../util/numbers.js';
import type { CutMove, Design, CutLayer } from './design.js';
import { shortestAmount } from './mechanism.js';

/** A prime may be written `'`, `i` or `-`, before or after the number. */
const AMOUNT = /(['i-]?)(\d*)(['i-]?)/y;
const SIGNED = /([A-Za-z])(\+\+?|--?)/y;
const STRAY_SIGNS = /[+-]+/y;

/** Every word of several moves does nothing when it is repeated this often. */
const WORD_ORDER = 6;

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
  readonly #readWordMoves: () => readonly CutMove[] | undefined;

  constructor(
    scanner: Scanner,
    design: Design,
    readLayer: () => CutLayer | undefined,
    readWordMoves: () => readonly CutMove[] | undefined,
  ) {
    this.#scanner = scanner;
    this.#design = design;
    this.#readLayer = readLayer;
    this.#readWordMoves = readWordMoves;
  }

  read(): CutMove | CutMove[] | undefined {
    const scanner = this.#scanner;
    const start = scanner.offset;
    const move = this.#readSigned() ?? this.#readWord() ?? this.#readCounted();
    if (!move) return undefined;
    const { name, example, wcaMove } = this.#design;
    const advice = `Write moves such as ${example}.`;
    if (scanner.take(STRAY_SIGNS) ?? scanner.take(/w[\d']*/y)) {
      scanner.fail(start, `is not a ${name} move`, advice);
    }
    if (scanner.dialect === 'wca' && !wcaMove.test(scanner.text.slice(start, scanner.offset))) {
      scanner.fail(start, `is not in the WCA's notation for the ${name}`, advice);
    }
    return Array.isArray(move) ? move : { layer: move.layer, amount: shortestAmount(move) };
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
    const start = this.#scanner.offset;
    const layer = this.#readLayer();
    return layer && { layer, amount: this.#readAmount(start, layer.order) };
  }

  #readWord(): CutMove | CutMove[] | undefined {
    const start = this.#scanner.offset;
    const moves = this.#readWordMoves();
    if (!moves) return undefined;
    const [{ layer, amount }] = moves;
    if (moves.length === 1) return { layer, amount: amount * this.#readAmount(start, layer.order) };
    const times = this.#readAmount(start, WORD_ORDER);
    const once =
      times < 0 ? moves.map((move) => ({ ...move, amount: -move.amount })).reverse() : moves;
    return range(Math.abs(times)).flatMap(() => once);
  }

  #readAmount(start: number, order: number): number {
    const scanner = this.#scanner;
    const [, primeBefore, digits, primeAfter] = scanner.take(AMOUNT) ?? [];
    if ((primeBefore + primeAfter).includes('--')) scanner.offset--;
    else if ((primeBefore && primeAfter) || scanner.take(/'/y)) {
      scanner.fail(start, 'has two primes', 'Write one prime, or a number of steps.');
    }
    const steps = stepsOf(digits || '1', order);
    return primeBefore || primeAfter ? -steps : steps;
  }
}
