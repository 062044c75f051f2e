import type { Scanner } from '../core/syntax.js';

/** Cyrillic and Greek letters that a keyboard layout slips in, and the moves they look like. */
const HOMOGLYPHS = 'ВΒЕΕМΜХΧΥΖхуе';
const LATIN_LETTERS = 'BBEEMMXXYZxye';

/** Throws the most specific `invalid-move` error for text at the cursor that is not a move. */
export function refuseUnreadable(scanner: Scanner, example: string): never {
  const start = scanner.offset;
  const advice = `Write moves such as ${example}.`;
  if (scanner.take(/\^ *\(/y)) {
    scanner.fail(start, 'is NISS, which has no order of play', 'Write the finished solution.');
  }
  if (scanner.take(/\/\*/y)) scanner.fail(start, 'is never closed', 'End the comment with */.');
  if (scanner.take(/[)\]]/y)) scanner.fail(start, 'closes nothing', 'Check the brackets.');
  if (scanner.take(/\d+(?![\da-z])'?|'/iy)) {
    scanner.fail(start, 'is an amount with no move', 'Join it to its move, with no space.');
  }
  const word = scanner.take(/\w[\w']*|./suy)?.[0] ?? '';
  const codePoint = word.codePointAt(0) ?? 0;
  if (codePoint < 0x7f && codePoint > 0x20) scanner.fail(start, 'is not a move', advice);
  const name = `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`;
  const homoglyph = HOMOGLYPHS.indexOf(word);
  const suggestion = homoglyph < 0 ? advice : `Type the Latin letter ${LATIN_LETTERS[homoglyph]}.`;
  scanner.fail(start, `is the character ${name}, not a move`, suggestion);
}
