/** Blanks out what people and spreadsheets put above a state and beside it. */

import { MAX_SIZE } from '../../../core/limits.js';
import { blankOut, replaceEach } from '../../../notation/pasted/blanking.js';
import { FACE_LETTERS } from '../faces.js';
import { COLOR_WORD, faceNamed, LABEL } from './words.js';

const MOST_LINES = 6 * MAX_SIZE + 10;
const LONGEST_TITLE = 20_000;
const WORD = /[a-z\d?]+/gi;
/** In none of the alphabets that stickers are written in. */
const FOREIGN_LETTER = /[^URFDLBWGYO\W\d]/gi;
/** The share of its letters that must be foreign for text to be prose, not mistyped stickers. */
const LEAST_FOREIGN = 0.2;
const NUMBERED_NAME = /^[ "]*(?:face|side|row) ?\d{1,4}\b/i;
const LEADING_TITLE = /^[^:=]{1,80}[:=]/;

const wordsOf = (line: string): string[] => line.match(WORD) ?? [];
const countStickers = (text: string): number =>
  replaceEach(
    replaceEach(text, COLOR_WORD, () => '?'),
    /[^a-z\d?]+/gi,
    () => '',
  ).length;

function isProse(text: string): boolean {
  const rest = text.replace(COLOR_WORD, '?').replace(LABEL, '');
  const foreign = rest.match(FOREIGN_LETTER) ?? [];
  return new Set(foreign).size > 1 && foreign.length >= LEAST_FOREIGN * countStickers(rest);
}

function countsUp(cells: readonly string[]): boolean {
  const first = Number(cells[0]);
  return first <= 1 && cells.every((cell, at) => cell === String(first + at));
}

/** A title, or the names of columns: `face,1,2,3`, `0,1,2` or `U1,U2,U3`. */
function isHeading(line: string, next: string): boolean {
  if (line.length > LONGEST_TITLE) return false;
  const cells = wordsOf(line);
  const [first = '', ...others] = cells;
  if (isProse(line) || (isProse(first) && others.length > 1 && countsUp(others))) return true;
  if (cells.length > 1 && cells.every((cell) => /^[a-z]\d+$/i.test(cell))) return true;
  // Up to six numbers could be stickers themselves, unless the stickers are letters.
  return cells.length > 1 && countsUp(cells) && (cells.length > 6 || /[a-z].*[a-z]/i.test(next));
}

/** Puts `U:` in place of a line's first cell, which is how a named face is read. */
function withLabel(line: string, face: number | undefined): string {
  return line.replace(/[a-z\d]+./i, (cell) =>
    (face === undefined ? '' : `${FACE_LETTERS[face]}:`).padEnd(cell.length),
  );
}

/** A first column that numbers the lines, or that names the face of each. */
function withoutLabelColumn(lines: readonly string[]): readonly string[] {
  const perFace = lines.length / 6;
  const cells = lines.map((line) => /[a-z\d?]+/i.exec(line)?.[0] ?? '');
  const hasOneCellTooMany = lines.every((line, at) => {
    const count = countStickers(line) - countStickers(cells[at]);
    return count > 1 && (perFace === 1 ? Number.isInteger(Math.sqrt(count)) : count === perFace);
  });
  if (!hasOneCellTooMany) return lines;
  if (countsUp(cells)) return lines.map((line) => withLabel(line, undefined));
  const faces = cells.map((cell) => faceNamed(cell.replace(/\d+$/, '')));
  const isGrouped = faces.every((face, at) => face >= 0 && face === faces[at - (at % perFace)]);
  if (!isGrouped || new Set(faces).size < 6) return lines;
  return lines.map((line, at) => withLabel(line, at % perFace === 0 ? faces[at] : undefined));
}

/** The text, at its own length, with only its stickers and the names of its faces left. */
export function withoutHeadings(text: string): string {
  const lines = text.split('\n', MOST_LINES);
  if (lines.length === MOST_LINES) return text;
  const filled = [...lines.keys()].filter((at) => /[a-z\d?⬜\ud83d]/i.test(lines[at]));
  for (const at of filled) lines[at] = lines[at].replace(NUMBERED_NAME, blankOut);
  while (filled.length > 1 && isHeading(lines[filled[0]], lines[filled[1]].slice(0, 80))) {
    const [at] = filled.splice(0, 1);
    lines[at] = blankOut(lines[at]);
  }
  if (filled.length === 0) return text;
  const [first] = filled;
  lines[first] = lines[first].replace(LEADING_TITLE, (title) =>
    isProse(title) && title.search(LABEL) < 0 ? blankOut(title) : title,
  );
  if (filled.length % 6 === 0) {
    withoutLabelColumn(filled.map((at) => lines[at])).forEach(
      (line, at) => (lines[filled[at]] = line),
    );
  }
  return lines.join('\n');
}
