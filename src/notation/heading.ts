import { CubeError } from '../core/errors.js';
import type { TextScanner } from './scanner.js';
import type { Annotation, Sequence } from './tree.js';

/** `1.`, `2)` or a bullet, and the space round it. */
const LIST_MARK = / *(?:\d+[.)](?!\d)|[-*] )? */y;
/** A colon before `//` belongs to an address, which must not pass for a label and a comment. */
const BEFORE_COLON = /([^\s:[\](),/#](?:[^\n:[\]/#]|#\d){0,60}):(?!\/\/)/y;
/** Names of cases that are also moves, and that nobody uses to set up a conjugate. */
const CASE_NAMES = /^[EXYZ]$/;

/** No label has a prime, or is two layers that turn together: `U'D`, `UD2`. */
const SET_UP = /'|^(?:([UDE])2?(?!\1)[UDE]|([RLM])2?(?!\2)[RLM])2?$/;
const COMMUTATOR_AHEAD = /(?=[^\n/#]*?(?:[,[]|\/(?![/*])))/y;

type ParsePart = (part: string) => Sequence<unknown>;

/** Reads what may start each line before its moves: a number, and a label such as `Cross:`. */
export class Headings {
  readonly #scanner: TextScanner;
  readonly #parsePart: ParsePart;
  #hasLabels = false;
  /** The first single move before a colon, which could be a label or a conjugate's set-up. */
  #loneMove: readonly [start: number, end: number] | undefined;

  constructor(scanner: TextScanner, parsePart: ParsePart) {
    this.#scanner = scanner;
    this.#parsePart = parsePart;
  }

  /** Reads the line's label, if any. Moves before a colon are no label: they set up a conjugate. */
  read(): Annotation | undefined {
    const scanner = this.#scanner;
    scanner.take(LIST_MARK);
    const start = scanner.offset;
    const heading = scanner.take(BEFORE_COLON)?.[1].trim();
    if (heading === undefined) return undefined;
    const [firstWord] = heading.split(' ');
    const firstMoves = this.#countNodes(firstWord);
    const isProse =
      heading.includes('#') || (/[a-z]{3}/i.test(heading) && this.#countNodes(heading) === 0);
    const isUnspacedSetUp =
      firstMoves > 1 &&
      (scanner.dialect === 'blind' || SET_UP.test(heading)) &&
      scanner.take(COMMUTATOR_AHEAD);
    const isSetUp =
      firstMoves === 1 ||
      isUnspacedSetUp ||
      (firstWord !== heading && this.#countNodes(heading) > 0);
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
  warnOfAmbiguousConjugate(): void {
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

  #countNodes(part: string): number {
    try {
      return this.#parsePart(part).length;
    } catch (error) {
      if (error instanceof CubeError) return 0;
      throw error;
    }
  }
}
