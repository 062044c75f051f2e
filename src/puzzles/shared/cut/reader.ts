import type { Scanner } from '../../../core/syntax.js';
import type { CutMove, Design, CutLayer } from './design.js';
import { shortestAmount } from './mechanism.js';

/** A prime may be written `'`, `i` or `-`, before or after the number. */
const AMOUNT = /(['i-]?)(\d*)(['i-]?)/y;
const SIGNED = /([A-Za-z])(\+\+?|--?)/y;
const STRAY_SIGNS = /[+-]+/y;
/** What shows that moves are written with no spaces between them. */
const MOVE_END = /[A-Za-z\d'+-]/;
const ANOTHER_MOVE = /['i-]?\d*['i-]?[A-Za-hj-z]/y;

/** Digits of any length, as a number of steps short of a revolution. */
function stepsOf(digits: string, order: number): number {
  let steps = 0;
  for (const digit of digits) steps = (steps * 10 + Number(digit)) % order;
  return steps;
}

export class MoveReader {
  readonly #design: Design;
  readonly #turns = new Map<string, CutLayer>();
  readonly #names: RegExp;

  constructor(design: Design) {
    this.#design = design;
    for (const turn of design.turns) {
      for (const name of [turn.name, ...(turn.aliases ?? [])]) this.#turns.set(name, turn);
    }
    const longestFirst = [...this.#turns.keys()].sort((a, b) => b.length - a.length);
    this.#names = new RegExp(longestFirst.join('|'), 'y');
  }

  read(scanner: Scanner): CutMove | undefined {
    const start = scanner.offset;
    const move = this.#signed(scanner) ?? this.#counted(scanner);
    if (!move) return undefined;
    const { name, example, wcaMove } = this.#design;
    const likeThis = `Write moves such as ${example}.`;
    if (scanner.take(STRAY_SIGNS) ?? scanner.take(/w[\d']*/y)) {
      scanner.fail(start, `is not a ${name} move`, likeThis);
    }
    if (scanner.dialect === 'wca' && !wcaMove.test(scanner.text.slice(start, scanner.offset))) {
      scanner.fail(start, `is not in the WCA's notation for the ${name}`, likeThis);
    }
    return { turn: move.turn, amount: shortestAmount(move) };
  }

  #signed(scanner: Scanner): CutMove | undefined {
    const start = scanner.offset;
    const [, letter, signs] = scanner.take(SIGNED) ?? [];
    const turn = letter && this.#design.turns.find(({ signed }) => signed === letter.toUpperCase());
    if (turn && signs === '-') {
      // Word processors turn two hyphens into one dash.
      scanner.warn(
        start,
        'dash',
        'is read as a fifth of a turn',
        `For two fifths, write ${letter}--.`,
      );
    }
    if (turn) return { turn, amount: signs.startsWith('+') ? signs.length : -signs.length };
    scanner.offset = start;
    return undefined;
  }

  #counted(scanner: Scanner): CutMove | undefined {
    const start = scanner.offset;
    const turn = this.#turns.get(this.#name(scanner));
    if (!turn) return undefined;
    const [, primeBefore, digits, primeAfter] = scanner.take(AMOUNT) ?? [];
    if ((primeBefore + primeAfter).includes('--')) scanner.offset--;
    else if ((primeBefore && primeAfter) || scanner.take(/'/y)) {
      scanner.fail(start, 'has two primes', 'Write one prime, or a number of steps.');
    }
    const steps = stepsOf(digits || '1', turn.order);
    return { turn, amount: primeBefore || primeAfter ? -steps : steps };
  }

  /** Among moves with no spaces, as in `FRUR'`, a name such as `FR` is two moves. */
  #name(scanner: Scanner): string {
    const start = scanner.offset;
    const name = scanner.take(this.#names)?.[0] ?? '';
    if (name.length !== 2 || !this.#turns.has(name[1])) return name;
    const end = scanner.offset;
    const isCrowded = MOVE_END.test(scanner.text.charAt(start - 1)) || scanner.take(ANOTHER_MOVE);
    scanner.offset = end;
    if (!isCrowded) return name;
    scanner.warn(start, 'two-moves', 'is read as two moves', 'If it is one, put spaces round it.');
    scanner.offset = start + 1;
    return name[0];
  }
}
