import { CubeError } from '../core/errors.js';
import type { TextScanner } from './scanner.js';
import type { Remark, Sequence } from './tree.js';

/** `1.`, `2)` or a bullet, and the space round it. */
const LIST_MARK = / *(?:\d+[.)](?!\d)|[-*] )? */y;
/** A colon before `//` belongs to an address, which must not pass for a label and a comment. */
const BEFORE_COLON = /([^\s:[\](),/#](?:[^\n:[\]/#]|#\d){0,60}):(?!\/\/)/y;
/** Names of cases that are also moves, and that nobody uses to set up a conjugate. */
const CASE_NAMES = /^[EXYZ]$/;

type ParsePart = (part: string) => Sequence<unknown>;

/** Reads what may start each line before its moves: a number, and a label such as `Cross:`. */
export class Headings {
  readonly #scanner: TextScanner;
  readonly #parsePart: ParsePart;
  #hasLabels = false;
  /** Where the first lone move before a colon is. */
  #loneMove: readonly [start: number, end: number] | undefined;

  constructor(scanner: TextScanner, parsePart: ParsePart) {
    this.#scanner = scanner;
    this.#parsePart = parsePart;
  }

  /** Moves before a colon are left alone, since they set up a conjugate. */
  read(): Remark | undefined {
    const scanner = this.#scanner;
    scanner.take(LIST_MARK);
    const start = scanner.offset;
    const heading = scanner.take(BEFORE_COLON)?.[1].trim();
    if (heading === undefined) return undefined;
    const [firstWord] = heading.split(' ');
    const firstMoves = this.#countIn(firstWord);
    const isProse =
      heading.includes('#') || (/[a-z]{3}/i.test(heading) && this.#countIn(heading) === 0);
    const isSetUp = firstMoves === 1 || (firstWord !== heading && this.#countIn(heading) > 0);
    if (isSetUp && !isProse) {
      if (firstWord === heading) this.#loneMove ??= [start, scanner.offset];
      this.#hasLabels ||= CASE_NAMES.test(heading);
      scanner.offset = start;
      return undefined;
    }
    if (firstMoves > 1) {
      scanner.warn(start, 'label', 'is read as a label', 'For a conjugate, write [A: B].');
    }
    this.#hasLabels = true;
    return { kind: 'label', ...scanner.spanFrom(start) };
  }

  /** In a sheet of labelled lines, `F:` is more likely the name of a case than a set-up move. */
  warnOfDoubtfulSetUp(): void {
    if (!this.#hasLabels || !this.#loneMove) return;
    const [start, end] = this.#loneMove;
    this.#scanner.offset = end;
    this.#scanner.warn(
      start,
      'conjugate',
      'is read as a conjugate',
      'For a label, add a word: “F perm:”.',
    );
  }

  #countIn(part: string): number {
    try {
      return this.#parsePart(part).length;
    } catch (error) {
      if (error instanceof CubeError) return 0;
      throw error;
    }
  }
}
