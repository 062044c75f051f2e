/**
 * The grammar that every puzzle shares:
 *
 *     text       = { [number] [label] expression newline }
 *     expression = sequence [ ":" expression | "," sequence ]
 *     sequence   = { [repeat] ( move | "(" expression ")" | "[" expression "]" ) [repeat] }
 */

import { checkText, MAX_MOVES, MAX_NESTING, tooLarge } from '../core/limits.js';
import type { MoveSyntax, NotationOptions } from '../core/syntax.js';
import { Headings } from './heading.js';
import { exceedsMoveLimit } from './move-limit.js';
import { readRepeatAfter, readRepeatBefore } from './repeat.js';
import { TextScanner } from './scanner.js';
import type { Sequence, TreeNode } from './tree.js';
import { refuseUnreadable } from './unreadable.js';

const COMMENT = /(?:\/\/|#).*|\/\*[^]*?\*\//y;
const SEPARATORS = ' .;';
const SEQUENCE_ENDS = ',:)]';
const CLOSERS: Partial<Record<string, string>> = { '(': ')', '[': ']' };

class Parser<Move> {
  readonly #scanner: TextScanner;
  readonly #syntax: MoveSyntax<Move>;
  readonly #readMove: () => Move | undefined;
  #brackets = 0;
  #depth = 0;
  #moves = 0;

  constructor(scanner: TextScanner, syntax: MoveSyntax<Move>) {
    this.#scanner = scanner;
    this.#syntax = syntax;
    this.#readMove = syntax.reader(scanner);
  }

  text(): Sequence<Move> {
    const scanner = this.#scanner;
    const nodes: TreeNode<Move>[] = [];
    const headings = new Headings(scanner, (part) =>
      parse(this.#syntax, part, { notation: scanner.dialect }),
    );
    for (; scanner.offset < scanner.text.length; scanner.offset++) {
      const label = headings.read();
      if (label) nodes.push(label);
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
    const a = allowsCommutator ? this.#sequence() : this.#list();
    const separator = this.#next();
    if (separator !== ':' && separator !== ',') return a;
    scanner.offset++;
    if (separator === ':') {
      const b = this.#nested(() => this.#expression(true));
      return [{ kind: 'conjugate', a, b, ...scanner.spanFrom(start) }];
    }
    const b = this.#sequence();
    if (scanner.take(/[,:]/y)) {
      scanner.fail(scanner.offset - 1, 'starts a third part', 'A commutator has two: [A, B].');
    }
    return [{ kind: 'commutator', a, b, ...scanner.spanFrom(start) }];
  }

  /** Outside square brackets a comma only separates. */
  #list(): Sequence<Move> {
    const scanner = this.#scanner;
    const start = scanner.offset;
    const parts = [this.#sequence()];
    while (this.#next() === ',') {
      scanner.offset++;
      parts.push(this.#sequence());
    }
    if (parts.length === 2 && parts.every((part) => part.length > 0)) {
      scanner.warn(start, 'comma', 'is read as a list', 'For a commutator, write [A, B].');
    }
    return parts.length === 1 ? parts[0] : parts.flat();
  }

  #sequence(): Sequence<Move> {
    const scanner = this.#scanner;
    const nodes: TreeNode<Move>[] = [];
    while (scanner.offset < scanner.text.length) {
      const start = scanner.offset;
      const next = this.#next();
      if (SEQUENCE_ENDS.includes(next) || (next === '\n' && this.#brackets === 0)) break;
      if (next === '\n' || SEPARATORS.includes(next)) scanner.offset++;
      else if ((next === '/' || next === '#') && scanner.take(COMMENT)) {
        nodes.push({ kind: 'comment', ...scanner.spanFrom(start) });
      } else nodes.push(this.#item());
    }
    return nodes;
  }

  #item(): TreeNode<Move> {
    const scanner = this.#scanner;
    const start = scanner.offset;
    const before = readRepeatBefore(scanner);
    const leaf = this.#leaf();
    const items = leaf ? [leaf] : this.#bracketed();
    const times = before * readRepeatAfter(scanner, !leaf);
    return leaf && times === 1 ? leaf : { kind: 'group', items, times, ...scanner.spanFrom(start) };
  }

  #leaf(): TreeNode<Move> | undefined {
    const from = this.#scanner.offset;
    const move = this.#readMove();
    if (move === undefined) return undefined;
    if (++this.#moves > MAX_MOVES) throw tooLarge('Too many moves', MAX_MOVES);
    const { start, end } = this.#scanner.spanFrom(from);
    return { kind: 'move', move, start, end };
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
  options: NotationOptions = {},
): Sequence<Move> {
  if (exceedsMoveLimit(checkText(text, 'invalid-move'), syntax)) {
    throw tooLarge('Too many moves', MAX_MOVES);
  }
  return new Parser(new TextScanner(text, options), syntax).text();
}
