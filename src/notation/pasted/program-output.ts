/** What solvers, timers and other viewers print round their moves. None of it can be a move. */

import type { Scanner } from '../../core/syntax.js';
import { blankMatches, blankOut } from './blanking.js';

const TIME = String.raw`(?:\d+:){0,2}\d+\.\d{2,3}\+?`;
const UNIT = String.raw`(?:moves?|turns?|[hqsfeoa]tm|[HQSFEOA]TM|OBTM|[fhqs])\*?`;
const LENGTH = String.raw`\d+ ?${UNIT}`;

const NOT_MOVES = new RegExp(
  [
    // csTimer's list of times: `2. (8.99)`, `3. DNF(12.34)[a comment]`, and the date at the end.
    String.raw`^ *\d+\. +\(?(?:DNF(?:\(${TIME}\))?|${TIME})\)?(?:\[[^\n[\]]*\])?(?= |$)`,
    String.raw`@\d{4}-\d\d-\d\d(?: \d\d:\d\d:\d\d)?`,
    // A line that gives a figure: `Moves: 20`, `Time: 0.25 s`.
    String.raw`^ *[A-Za-z][a-z]{2}[\w ]{0,30}[:=] *(?:${TIME}|\d+(?:\.\d+)?)(?: ?m?s| sec\w*| ${UNIT})? *$`,
    // AnimCubeJS's captions.
    String.raw`\{[^\n{}]*\}`,
    // An arrow. A dash that touches another is a Megaminx's.
    String.raw`(?<![^ ])-{1,3}>|(?<!-)->|=?>|[→⇒⟶➔➜➝➞➡]`,
  ].join('|'),
  'gm',
);

/** A solver's `(21f)`, `(18f*)`, `(20 moves)` or `(12h, 14q)`, at the end of its line. */
const LENGTH_NOTE = new RegExp(String.raw`\(${LENGTH}(?:, ?${LENGTH}){0,3}\)(?= *$)`, 'gm');

const LISTED_MOVE = String.raw`[\w'+-]{1,12}`;
/** A line that is an array: of three moves or more, or of any number in quotes. */
const LIST = /(?<![^\n:=]) *\[[^\n[\]:]*\](?=[ ;]*$)/gm;
const BARE_ITEM = new RegExp(String.raw`^ *${LISTED_MOVE} *$`);
const QUOTED_ITEM = new RegExp(String.raw`^( *)(["'])(${LISTED_MOVE})\2( *)$`);
/** A spreadsheet puts quotes round a cell that has a comma. */
const QUOTED_LINE = /^ *["“][^\n"“”]*["”] *$/gm;

/** Enough characters for nine moves, or to show that there are more. */
const LONGEST_SHORT_SOLUTION = 200;
/** The `3` of `3(2f)`. */
const REPEAT_COUNT = /(?<![\w'])\d+(?: ?[x*] ?)?$/;

/** On a big cube `(2f)` is also a move in brackets, so it must count the moves on its line. */
function blankLengthNote(scanner: Scanner, note: string, start: number): string {
  const length = /^\(([1-9])f\)$/.exec(note)?.[1];
  if (!length) return blankOut(note);
  const line = scanner.text.slice(scanner.text.lastIndexOf('\n', start) + 1, start);
  const moves = line.slice(-LONGEST_SHORT_SOLUTION).match(/[URFDLB]/g)?.length;
  if (moves === Number(length) && !REPEAT_COUNT.test(line)) return blankOut(note);
  scanner.offset = start + note.length;
  scanner.warn(start, 'length', 'is read as a move', 'If it is a length, leave it out.');
  return note;
}

function blankListMarks(list: string): string {
  const open = list.indexOf('[');
  const items = list.slice(open + 1, -1).split(',');
  const unbracketed = (moves: readonly string[]): string =>
    `${blankOut(list.slice(0, open + 1))}${moves.join(' ')} `;
  if (items.every((item) => QUOTED_ITEM.test(item))) {
    return unbracketed(items.map((item) => item.replace(QUOTED_ITEM, '$1 $3 $4')));
  }
  // Three bare letters, as in `[R, U, F]`, are as likely a set of moves to use.
  const fewest = items.every((item) => item.trim().length === 1) ? 4 : 3;
  const isList = items.length >= fewest && items.every((item) => BARE_ITEM.test(item));
  return isList ? unbracketed(items) : list;
}

export function blankProgramOutput(scanner: Scanner): void {
  blankMatches(scanner, QUOTED_LINE, (line) => line.replace(/["“”]/g, ' '));
  blankMatches(scanner, NOT_MOVES);
  blankMatches(scanner, LENGTH_NOTE, (note, start) => blankLengthNote(scanner, note, start));
  blankMatches(scanner, LIST, blankListMarks);
}
