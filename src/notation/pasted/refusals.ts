import type { Scanner } from '../../core/syntax.js';

/** Cyrillic and Greek letters that a keyboard layout slips in, and the moves they look like. */
const HOMOGLYPHS = 'ВΒЕΕМΜХΧΥΖхуе';
const LATIN_LETTERS = 'BBEEMMXXYZxye';

/** Where no move could be read: throws if the text is of a kind that has a name. */
export function refuseByName(scanner: Scanner, example: string): void {
  const start = scanner.offset;
  if (scanner.take(/\^ *\(/y)) {
    scanner.fail(start, 'is NISS, which has no order of play', 'Write the finished solution.');
  }
  if (scanner.take(/\/(?![/*])/y)) {
    scanner.fail(
      start,
      'is not a move',
      "For a commutator such as U/R D R', set notation to “blind”.",
    );
  }
  const character = scanner.take(/[^!-~]/uy)?.[0];
  if (character === undefined) return;
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const homoglyph = HOMOGLYPHS.indexOf(character);
  scanner.fail(
    start,
    `is the character U+${code}, not a move`,
    homoglyph < 0
      ? `Write moves such as ${example}.`
      : `Type the Latin letter ${LATIN_LETTERS[homoglyph]}.`,
  );
}
