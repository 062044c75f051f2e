/** The words that algorithm sheets and other programs use for a cut puzzle's moves. */

import type { Scanner } from '../../../core/syntax.js';
import { matchesIn } from '../../../notation/pasted/blanking.js';

/**
 * Starts on one text. The function returned reads such a word at the cursor, without its amount,
 * and gives the standard moves that it stands for. Otherwise it leaves the cursor.
 */
export type Words = (scanner: Scanner) => () => string | undefined;

export const SHEET_ADVICE = 'For an algorithm sheet, set notation to “sheet”.';

/** Makes a test of whether a text has `fewest` matches of a global pattern outside its comments and headings. */
export function searchOfMoves(pattern: RegExp, fewest = 1): (text: string) => boolean {
  return (text) => {
    let count = 0;
    for (const matches = matchesIn(text, pattern); count < fewest && !matches.next().done;) count++;
    return count === fewest;
  };
}

/** Reads one of these letters in the `sheet` dialect. Any other dialect refuses it by name. */
export function readSheetLetter(
  scanner: Scanner,
  meanings: Readonly<Partial<Record<string, string>>>,
): string | undefined {
  const start = scanner.offset;
  const meaning = meanings[scanner.text.charAt(start)];
  if (meaning === undefined) return undefined;
  scanner.offset++;
  if (scanner.take(/[a-z]{3,}/y)) scanner.fail(start, 'is a word, not a move', 'Put // before it.');
  if (scanner.dialect !== 'sheet') scanner.fail(start, 'is not a standard move', SHEET_ADVICE);
  return meaning;
}
