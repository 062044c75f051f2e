import { CubeError } from '../core/errors.js';
import type { TextScanner } from './scanner.js';
import type { Remark, Sequence } from './tree.js';

/** `1.`, `2)` or a bullet, and the space round it. */
const LIST_MARK = / *(?:\d+[.)](?!\d)|[-*] )? */y;
/** A colon before `//` belongs to an address, which must not pass for a label and a comment. */
const BEFORE_COLON = /([^\s:[\](),/#][^\n:[\]/#]{0,60}):(?!\/\/)/y;

type ParsePart = (part: string) => Sequence<unknown>;

/**
 * Reads what may start a line before its moves: a number, and a label such as `Cross:`. Moves
 * before a colon are left alone, since they set up a conjugate.
 */
export function readLineHeading(scanner: TextScanner, parsePart: ParsePart): Remark | undefined {
  scanner.take(LIST_MARK);
  const start = scanner.offset;
  const heading = scanner.take(BEFORE_COLON)?.[1].trim();
  if (heading === undefined) return undefined;
  const [firstWord] = heading.split(' ');
  const firstMoves = nodeCount(firstWord, parsePart);
  const spaced = firstWord !== heading;
  if (firstMoves === 1 || (spaced && nodeCount(heading, parsePart) > 0)) {
    scanner.offset = start;
    return undefined;
  }
  if (firstMoves > 1) {
    scanner.warn(start, 'label', 'is read as a label', 'For a conjugate, write [A: B].');
  }
  return { kind: 'label', ...scanner.spanFrom(start) };
}

function nodeCount(part: string, parsePart: ParsePart): number {
  try {
    return parsePart(part).length;
  } catch (error) {
    if (error instanceof CubeError) return 0;
    throw error;
  }
}
