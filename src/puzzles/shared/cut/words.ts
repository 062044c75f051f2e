/** The words that algorithm sheets and other programs use for a cut puzzle's moves. */

import type { Scanner } from '../../../core/syntax.js';
import { matchesIn } from '../../../notation/pasted/blanking.js';

/**
 * Starts on one text. The function returned reads such a word at the cursor, without its amount,
 * and gives the standard moves that it stands for. Otherwise it leaves the cursor.
 */
export type Words = (scanner: Scanner) => () => string | undefined;

export const SHEET_ADVICE = 'For an algorithm sheet, set notation to “sheet”.';

const LABEL = String.raw`^[^\n:[]{0,61}:`;

/** Makes a test of whether a text has `fewest` matches outside its comments and labels. */
export function searchOfMoves(pattern: RegExp, fewest = 1): (text: string) => boolean {
  const orLabel = new RegExp(`${LABEL}|(${pattern.source})`, 'gm');
  return (text) => {
    let count = 0;
    for (const [, found] of matchesIn(text, orLabel)) if (found && ++count >= fewest) return true;
    return false;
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
