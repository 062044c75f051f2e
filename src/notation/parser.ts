/**
 * The grammar that every puzzle shares:
 *
 *     text       = { [number] [label] expression newline }
 *     expression = sequence [ ":" expression | "," sequence ]
 *     sequence   = { [repeat] ( move | "(" expression ")" | "[" expression "]" ) [repeat] }
 *
 * Where brackets may be left out, any comma makes a commutator, and a sequence may end in a repeat.
 */

import { checkMarks, checkText, MAX_MOVES, MAX_NESTING, tooLarge } from '../core/limits.js';
import type { MoveSyntax, NotationOptions, ReadMove } from '../core/syntax.js';
import { Headings } from './heading.js';
import { readMarked, readRepeatBefore, readRepeatOfGroup, readRepeatOfMove } from './repeat.js';
import { TextScanner } from './scanner.js';
import { isShorthand, type Sequence, type TreeNode } from './tree.js';
import { refuseUnreadable } from './unreadable.js';

const COMMENT = /(?:\/\/|#).*|\/\*[^]*?\*\//y;
const SEPARATORS = ' .;';
/** A semicolon before a commutator, which is how some sheets end a set-up. */
const SET_UP_MARK = /;(?= *\[|[^\n;,]*,[^\n;,]*$)/my;
const SEQUENCE_ENDS = ',:)]';
const BLIND = 'set notation to “blind”.';
const CLOSERS: Partial<Record<string, string>> = { '(': ')', '[': ']' };

class Parser<Move> {
  readonly #scanner: TextScanner;
  readonly #syntax: MoveSyntax<Move>;
  readonly #readMove: ReadMove<Move>;
  readonly #omitsBrackets: boolean;
  #brackets = 0;
  #depth = 0;
  #moves = 0;
  #marks = 0;

  constructor(scanner: TextScanner, syntax: MoveSyntax<Move>) {
    this.#scanner = scanner;
    this.#syntax = syntax;
    this.#readMove = syntax.reader(scanner);
    this.#omitsBrackets = scanner.dialect === 'blind';
  }

  text(): Sequence<Move> {
    const scanner = this.#scanner;
    const nodes: TreeNode<Move>[] = [];
    const headings = new Headings(scanner, (part) =>
      new Parser(new TextScanner(part, { notation: scanner.dialect }, true), this.#syntax).text(),
    );
    for (; scanner.offset < scanner.text.length; scanner.offset++) {
      const label = headings.read();
      if (label) nodes.push(this.#counted(label));
      for (const node of this.#expression(false)) nodes.push(node);
      if (this.#next() !== '\n') refuseUnreadable(scanner, this.#syntax.example);
    }
    headings.warnOfAmbiguousConjugate();
    return nodes;
  }

  /** The end of the text reads as the end of a line. */
  #next(): string {
    return this.#scanner.text.charAt(this.#scanner.offset) || '\n';
  }

  #expression(allowsCommutator: boolean): Sequence<Move> {
    const scanner = this.#scanner;
    const start = scanner.offset;
    const a = allowsCommutator || this.#omitsBrackets ? this.#sequence() : this.#list();
    const separator = this.#next();
    if (separator !== ':' && separator !== ',') return a;
    scanner.offset++;
    if (separator === ':') {
      const b = this.#nested(() => this.#expression(true));
      return [this.#counted({ kind: 'conjugate', a, b, ...scanner.spanFrom(start) })];
    }
    const b = this.#sequence();
    if (scanner.take(/[,:]/y)) {
      scanner.fail(scanner.offset - 1, 'starts a third part', 'A commutator has two: [A, B].');
    }
    return [this.#counted({ kind: 'commutator', a, b, ...scanner.spanFrom(start) })];
  }

  /** Outside square brackets a comma only separates. */
  #list(): Sequence<Move> {
    const scanner = this.#scanner;
    const start = scanner.offset;
    const nodes = this.#sequence();
    const inFirstPart = nodes.length;
    let commas = 0;
    for (; scanner.take(/,/y); commas++) for (const node of this.#sequence()) nodes.push(node);
    if (commas === 1 && inFirstPart > 0 && nodes.length > inFirstPart) {
      scanner.warn(
        start,
        'comma',
        'is read as a list',
        `For a commutator, write [A, B], or ${BLIND}`,
      );
    }
    return nodes;
  }

  #sequence(): TreeNode<Move>[] {
    const scanner = this.#scanner;
    const first = scanner.offset;
    const nodes: TreeNode<Move>[] = [];
    let isRepeated = false;
    while (scanner.offset < scanner.text.length) {
      const start = scanner.offset;
      const next = this.#next();
      if (SEQUENCE_ENDS.includes(next) || (next === '\n' && this.#brackets === 0)) break;
      if (next === ';' && scanner.take(this.#brackets > 0 ? /;/y : SET_UP_MARK)) {
        scanner.warn(
          start,
          'semicolon',
          'is read as a space',
          `For a conjugate, write [A: B], or ${BLIND}`,
        );
      } else if (next === '\n' || SEPARATORS.includes(next)) scanner.offset++;
      else if ((next === '/' || next === '#') && scanner.take(COMMENT)) {
        nodes.push(this.#counted({ kind: 'comment', ...scanner.spanFrom(start) }));
      } else {
        const times = next === '*' || next === '^' ? readMarked(scanner) : undefined;
        if (times === undefined) nodes.push(this.#item());
        else if (this.#omitsBrackets && !isRepeated && nodes.length > 0) {
          nodes.push(this.#group(nodes.splice(0), times, first));
          isRepeated = true;
        } else {
          scanner.fail(
            start,
            'does not say what it repeats',
            `Put those moves in brackets, or ${BLIND}`,
          );
        }
      }
    }
    return nodes;
  }

  #item(): TreeNode<Move> {
    const scanner = this.#scanner;
    const start = scanner.offset;
    const before = readRepeatBefore(scanner);
    const leaf = this.#leaf();
    if (!leaf) return this.#group(this.#bracketed(), before * readRepeatOfGroup(scanner), start);
    const times = before * (this.#omitsBrackets ? 1 : readRepeatOfMove(scanner));
    return times === 1 ? leaf : this.#group([leaf], times, start);
  }

  #leaf(): TreeNode<Move> | undefined {
    const from = this.#scanner.offset;
    const move = this.#readMove();
    if (move === undefined) return undefined;
    this.#moves += isShorthand(move) ? move.length : 1;
    if (this.#moves > MAX_MOVES) throw tooLarge('Too many moves', MAX_MOVES);
    const { start, end } = this.#scanner.spanFrom(from);
    return { kind: 'move', move, start, end };
  }

  #group(items: Sequence<Move>, times: number, start: number): TreeNode<Move> {
    return this.#counted({ kind: 'group', items, times, ...this.#scanner.spanFrom(start) });
  }

  #counted(mark: TreeNode<Move>): TreeNode<Move> {
    checkMarks(++this.#marks);
    return mark;
  }

  #bracketed(): Sequence<Move> {
    const scanner = this.#scanner;
    const start = scanner.offset;
    const closer = CLOSERS[this.#next()] ?? refuseUnreadable(scanner, this.#syntax.example);
    scanner.offset++;
    this.#brackets++;
    const items = this.#nested(() => this.#expression(closer === ']'));
    this.#brackets--;
    if (this.#next() !== closer) {
      scanner.offset = start + 1;
      scanner.fail(start, 'is never closed', `Add the matching ${closer}.`);
    }
    scanner.offset++;
    const isPlainGroup =
      closer === ']' && items.filter(({ kind }) => kind !== 'comment').length > 1;
    if (isPlainGroup && !scanner.text.slice(start, scanner.offset).includes(';')) {
      scanner.warn(
        start,
        'bracket',
        'is read as a plain group',
        'A commutator needs its comma: [A, B].',
      );
    }
    return items;
  }

  #nested(read: () => Sequence<Move>): Sequence<Move> {
    if (++this.#depth > MAX_NESTING) throw tooLarge('Brackets are nested too deep', MAX_NESTING);
    const items = read();
    this.#depth--;
    return items;
  }
}

export function parse<Move>(
  syntax: MoveSyntax<Move>,
  text: string,
  options: NotationOptions,
): Sequence<Move> {
  return new Parser(new TextScanner(checkText(text, 'invalid-move'), options), syntax).text();
}
