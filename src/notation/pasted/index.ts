/** All that any puzzle reads beyond the grammar and its own moves. The element loads it lazily. */

import { CubeError } from '../../core/errors.js';
import type { MoveSyntax, ReadMove, Scanner } from '../../core/syntax.js';
import { readAlgorithm } from '../algorithm.js';
import { blindReader } from './blind.js';
import { readLink, type Link } from './link.js';
import { checkMoveCount } from './move-limit.js';
import { blankProgramOutput } from './program-output.js';
import { refuseByName } from './refusals.js';

export interface PastedPuzzle<Move> {
  readonly id: string;
  readonly size?: number;
  readonly syntax: MoveSyntax<Move>;
  /** Letters that are each a move of their own, even with no space between them. */
  readonly soloLetters?: string;
}

/** Reads the whole text as one shorthand, for the link's setup and then its algorithm. */
function linkReader<Move>(
  scanner: Scanner,
  { puzzle, size, setup, alg }: Link,
  reading: PastedPuzzle<Move>,
): ReadMove<Move> {
  // Its colons and slashes are not the grammar's.
  scanner.text = scanner.text.replace(/\S.*/, (address) => 'x'.repeat(address.length));
  return () => {
    const start = scanner.offset;
    scanner.take(/x+/y);
    if (puzzle !== reading.id || size !== reading.size) {
      const name = size ? `${size}x${size}` : puzzle;
      scanner.fail(start, `is a link for another puzzle, ${name}`, 'Open it with load().');
    }
    try {
      return [setup, alg].flatMap((text) => readAlgorithm(reading.syntax, text).moves);
    } catch (error) {
      if (!(error instanceof CubeError && error.code === 'invalid-move')) throw error;
      scanner.fail(start, 'is a link whose moves cannot be read', error.message);
    }
  };
}

/** Wraps a puzzle's own reader. It changes `scanner.text`, so `read` must not have kept that. */
export function pastedReader<Move>(
  scanner: Scanner,
  puzzle: PastedPuzzle<Move>,
  read: ReadMove<Move>,
): ReadMove<Move> {
  if (scanner.isHeading) return read;
  const { syntax, soloLetters } = puzzle;
  const link = readLink(scanner.source);
  if (link) return linkReader(scanner, link, puzzle);
  blankProgramOutput(scanner);
  checkMoveCount(scanner.text, soloLetters);
  const readMove = scanner.dialect === 'blind' ? blindReader(scanner, syntax, read) : read;
  return () => {
    const move = readMove();
    if (move === undefined) refuseByName(scanner, syntax.example);
    return move;
  };
}
