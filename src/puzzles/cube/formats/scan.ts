/** Finds the stickers in a text that lists them, and how they were grouped. */

import type { CubeError } from '../../../core/errors.js';
import { MAX_SIZE, tooLarge } from '../../../core/limits.js';
import { BLANK } from '../../../geometry/shape.js';
import { blankOut, replaceEach } from '../../../notation/pasted/blanking.js';
import { FACE_LETTERS } from '../faces.js';
import type { Span, StateText } from './state-text.js';
import {
  COLOR_LETTERS,
  COLOR_WORD,
  faceNamed,
  initialOf,
  LABEL,
  withoutShortColors,
} from './words.js';

/** R and B are both faces and colours, so the whole text decides. The first wins a tie. */
const ALPHABETS = [FACE_LETTERS, COLOR_LETTERS, '123456', '012345'];
const ALPHABET_ADVICE = `Write every sticker as one of ${FACE_LETTERS}, of ${COLOR_LETTERS}, or of 0 to 5 or 1 to 6, or ? for a blank. Start any other text with #.`;

/** A group of consecutive stickers: a word, a line or a labelled face. */
export interface Run extends Span {
  readonly count: number;
}

export interface Scan {
  readonly alphabet: string;
  /** Each sticker as it comes: its index in `alphabet`, or `BLANK`. */
  readonly symbols: Uint8Array;
  /** `lines` and `words` are empty if the text has more of them than any layout does. */
  readonly lines: readonly Run[];
  readonly words: readonly Run[];
  /** Where each face is headed with its name: their order, and their stickers. */
  readonly labelled?: { readonly order: string; readonly faces: readonly Run[] };
}

const MAX_STICKERS = 6 * MAX_SIZE ** 2;
const MAX_RUNS = 6 * MAX_SIZE;

/** The `.0` of `3.0`, which is how some spreadsheets write a digit. */
const ZERO_FRACTION = /(?<=(?<![\d.])\d)\.0+(?![\d.])/g;
const QUOTED = /(?<![\w?])'[^']*'/g;
/** Anything but a sticker or a separator, and a minus sign: some programs write a blank as -1. */
const INVALID_CHARACTER = /[^a-zA-Z\d?\s,;:|/\\.+=*"“”()[\]{}\u2500-\u257f-]|(?<![\d-])-\d/u;

interface Label extends Span {
  readonly face: number;
}

/** The face labels in the text, or none unless each face is named exactly once. */
function labelsIn(text: string): Label[] {
  const labels: Label[] = [];
  for (const match of text.matchAll(LABEL)) {
    const [whole, name = '', letter = ''] = match;
    const face = faceNamed(name || letter);
    if (labels.some((label) => label.face === face)) return [];
    labels.push({ face, start: match.index, end: match.index + whole.length });
  }
  return labels.length === 6 ? labels : [];
}

const CODE_LIMIT = 128;
/** For each ASCII code: that of its capital if it could be a sticker, and otherwise 0. */
const STICKER_CODES = new Uint8Array(CODE_LIMIT).map((_, code) => {
  const character = String.fromCharCode(code).toUpperCase();
  return /[A-Z\d?]/.test(character) ? character.charCodeAt(0) : 0;
});

function stickerCodeAt(text: string, offset: number): number {
  const code = text.charCodeAt(offset);
  return code < CODE_LIMIT ? STICKER_CODES[code] : 0;
}

function tooManyStickers(): CubeError {
  return tooLarge('The size of this state is too large', MAX_SIZE);
}

/** Refuses a bare list of too many stickers before any time is spent on tidying it. */
export function checkStickerCount(original: string): void {
  if (original.length <= MAX_STICKERS) return;
  const weights = new Int8Array(CODE_LIMIT).fill(-1);
  const symbols = ALPHABETS.join('');
  for (const symbol of `${symbols}${symbols.toLowerCase()}?`) weights[symbol.charCodeAt(0)] = 1;
  for (const separator of ' \t\r\n,') weights[separator.charCodeAt(0)] = 0;
  for (let offset = 0, count = 0; offset < original.length; offset++) {
    const code = original.charCodeAt(offset);
    if (code >= CODE_LIMIT || weights[code] < 0) return;
    if ((count += weights[code]) > MAX_STICKERS) throw tooManyStickers();
  }
}

function stickerCodesIn(text: string): Uint8Array {
  const codes = new Uint8Array(Math.min(text.length, MAX_STICKERS));
  let count = 0;
  for (let offset = 0; offset < text.length; offset++) {
    const code = stickerCodeAt(text, offset);
    if (code === 0) continue;
    if (count === MAX_STICKERS) throw tooManyStickers();
    codes[count++] = code;
  }
  return codes.subarray(0, count);
}

/** The span, narrowed to its stickers if it has any. */
function runIn(text: string, span: Span): Run {
  let { start, end } = span;
  let count = 0;
  for (let offset = span.start; offset < span.end; offset++) {
    if (stickerCodeAt(text, offset) === 0) continue;
    if (count++ === 0) start = offset;
    end = offset + 1;
  }
  return { start, end, count };
}

function runsMatching(text: string, pattern: RegExp): Run[] {
  const runs: Run[] = [];
  for (const { 0: match, index: start } of text.matchAll(pattern)) {
    if (runs.push(runIn(text, { start, end: start + match.length })) > MAX_RUNS) return [];
  }
  return runs;
}

function checkCharacters(source: StateText, text: string): void {
  const stray = INVALID_CHARACTER.exec(text);
  if (!stray) return;
  const span = { start: stray.index, end: stray.index + stray[0].length };
  const advice = /[\0\ufffd]/.test(stray[0])
    ? 'Save the file as UTF-8.'
    : stray[0] === "'"
      ? 'If these are moves, give them as a scramble, not as a state.'
      : ALPHABET_ADVICE;
  throw source.errorAt(span, 'is not a sticker', advice);
}

function alphabetOf(source: StateText, text: string, codes: Uint8Array): string {
  const counts = new Uint32Array(CODE_LIMIT);
  for (let at = 0; at < codes.length; at++) counts[codes[at]]++;
  const covered = ALPHABETS.map((alphabet) =>
    Array.from(`${alphabet}?`).reduce((total, symbol) => total + counts[symbol.charCodeAt(0)], 0),
  );
  const most = Math.max(...covered);
  const alphabet = ALPHABETS[covered.indexOf(most)];
  if (most === codes.length) return alphabet;
  const start = text.search(new RegExp(`(?![${alphabet}])[a-z\\d]`, 'i'));
  const problem = `is not one of ${alphabet}, as the other stickers are`;
  throw source.errorAt(
    { start, end: start + 1 },
    most > codes.length / 2 ? problem : 'is not a sticker',
    ALPHABET_ADVICE,
  );
}

function labelledFaces(
  source: StateText,
  text: string,
  labels: readonly Label[],
): Scan['labelled'] {
  if (labels.length === 0) return undefined;
  const before = runIn(text, { start: 0, end: labels[0].start });
  if (before.count > 0) {
    throw source.errorAt(before, 'belongs to no face', 'Put each face’s name before its stickers.');
  }
  return {
    order: labels.map(({ face }) => FACE_LETTERS[face]).join(''),
    faces: labels.map(({ start }, at) =>
      runIn(text, { start, end: labels.at(at + 1)?.start ?? text.length }),
    ),
  };
}

export function scanStickers(source: StateText): Scan {
  const unquoted = replaceEach(source.text, QUOTED, (quoted) => ` ${quoted.slice(1, -1)} `);
  const labels = labelsIn(unquoted);
  const unlabelled = labels.length > 0 ? unquoted.replace(LABEL, blankOut) : unquoted;
  const initials = withoutShortColors(replaceEach(unlabelled, COLOR_WORD, initialOf));
  const text = replaceEach(initials, ZERO_FRACTION, blankOut);
  const codes = stickerCodesIn(text);
  checkCharacters(source, text);
  const alphabet = alphabetOf(source, text, codes);
  const symbolOfCode = STICKER_CODES.map((code) => {
    const symbol = alphabet.indexOf(String.fromCharCode(code));
    return symbol < 0 ? BLANK : symbol;
  });
  return {
    alphabet,
    symbols: codes.map((code) => symbolOfCode[code]),
    lines: runsMatching(text, /[a-z\d?].*/gi),
    words: runsMatching(text, /[a-z\d?]+/gi),
    labelled: labelledFaces(source, text, labels),
  };
}
