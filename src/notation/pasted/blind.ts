/** The marks of commutator sheets that the shared grammar lacks. */

import type { MoveSyntax, ReadMove, Scanner } from '../../core/syntax.js';
import { invertAll } from '../moves.js';
import { isShorthand } from '../tree.js';
import { blankMatches } from './blanking.js';

const SLASH = / *\/(?![/*])/y;
/** A slash takes all of its part of the text, so only these may come before it and after it. */
const PART_START = /(?<=(?:^|[:[(]|^ *(?:\d+[.)]|[-*])) *)/my;
const PART_END = /(?=[\])#]|\/[/*]|$)/my;
const ADVICE = "Write one move, a slash and a few more, as in U/R D R'.";
/** A semicolon that ends its line sets nothing up. */
const SET_UP_MARK = /;(?! *$)/gm;

/** Takes a slash, unless it is a move itself, as on a Square-1. */
function takeSlash(scanner: Scanner, read: ReadMove<unknown>): boolean {
  const start = scanner.offset;
  if (!scanner.take(SLASH)) return false;
  const end = scanner.offset--;
  const isMove = read() !== undefined;
  scanner.offset = isMove ? start : end;
  return !isMove;
}

function readInsertion<Move>(scanner: Scanner, start: number, read: ReadMove<Move>): Move[] {
  const moves: Move[] = [];
  while (scanner.take(/ */y) && !scanner.take(PART_END)) {
    const move = read();
    if (move === undefined || isShorthand(move)) scanner.fail(start, 'is not finished', ADVICE);
    moves.push(move);
  }
  if (moves.length === 0) scanner.fail(start, 'is not finished', ADVICE);
  return moves;
}

/** Reads `A; B` as `A: B`, and `A/B` as `A B A2 B' A`, which is `[A: [B, A2]]` with its cancellation. */
export function blindReader<Move>(
  scanner: Scanner,
  syntax: MoveSyntax<Move>,
  read: ReadMove<Move>,
): ReadMove<Move> {
  blankMatches(scanner, SET_UP_MARK, () => ':');
  return () => {
    const start = scanner.offset;
    const move = read();
    if (move === undefined || isShorthand(move) || !takeSlash(scanner, read)) return move;
    const afterSlash = scanner.offset;
    scanner.offset = start;
    const startsPart = scanner.take(PART_START);
    scanner.offset = afterSlash;
    if (!startsPart) scanner.fail(start, 'follows other moves', 'Put a colon after the set-up.');
    const insertion = readInsertion(scanner, start, read);
    const twice = syntax.merge(move, move) ?? [move, move];
    return [move, ...insertion, ...twice, ...invertAll(syntax, insertion), move];
  };
}
