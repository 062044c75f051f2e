/** The words for faces and colours in a state's text. */

import { replaceEach } from '../../../notation/pasted/blanking.js';
import { FACE_LETTERS, PALETTE } from '../faces.js';

/** In the order of `PALETTE`. */
export const COLOR_LETTERS = PALETTE.map(({ name }) => name[0].toUpperCase()).join('');

const FACE_NAMES = ['up|top', 'right', 'front', 'down|bottom', 'left', 'back'];
/** A face's name, or its letter before a colon. */
export const LABEL = new RegExp(
  `\\b(?:(${FACE_NAMES.join('|')})(?: face)?\\b|([URFDLB])[" ]{0,2}[:=])`,
  'gi',
);

/** The face that has this name or letter, or −1. */
export function faceNamed(word: string): number {
  return word.length === 1
    ? FACE_LETTERS.indexOf(word.toUpperCase())
    : FACE_NAMES.findIndex((names) => names.split('|').includes(word.toLowerCase()));
}

const SQUARES = ['⬜', '🟥', '🟩', '🟨', '🟧', '🟦'];
export const COLOR_WORD = new RegExp(
  `\\b(?:${PALETTE.map(({ name }) => name).join('|')})\\b|${SQUARES.join('|')}`,
  'gi',
);

/** A colour's initial, and spaces that keep what follows at its offset. */
export function initialOf(word: string): string {
  const initial = SQUARES.includes(word) ? COLOR_LETTERS[SQUARES.indexOf(word)] : word[0];
  return initial.padEnd(word.length);
}

const SHORT_COLOR = /\b(?:wh[it]?|r[de]|g[rn]|gr[en]|y[elw]|y[el][lw]|o[rg]|or[ag]|b[lu]|blu)\b/gi;
/** `OR` and `GR` could each be two stickers, but no sticker is an `H`. */
const SHORT_WHITE = /\bwh[it]?\b/i;

/** Replaces colours written as `Wh Rd Gr`, or as `wht red grn`, by their initials. */
export function withoutShortColors(text: string): string {
  return SHORT_WHITE.test(text) ? replaceEach(text, SHORT_COLOR, initialOf) : text;
}
