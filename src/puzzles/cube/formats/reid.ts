/** Mike Reid's list of a 3x3's pieces, which his and other optimal solvers read. */

import { FACE_LETTERS } from '../faces.js';
import { CORNER_FACES, cornerSlots, EDGE_FACES, edgeSlots, fixedCentres } from '../orbits.js';
import { solvedStickers } from '../turning.js';
import type { StateText } from './state-text.js';

/** Each word of a list has the colours in one of these places, face by face. */
const PLACES =
  'UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR U L F R B D'.split(' ');
const piecesOf = (letters: number, count: number): string =>
  String.raw`(?:[URFDLB]{${letters}}\b[\s,]*){${count}}`;
/** cubing.js adds the centres. */
const LIST = new RegExp(
  String.raw`^[\s"[]*${piecesOf(2, 12)}${piecesOf(3, 8)}(?:${piecesOf(1, 6)})?["\]]?\s*$`,
  'i',
);
const LONGEST_LIST = 2000;

function stickersAt(place: string): number[] {
  const faces = Array.from(place, (letter) => FACE_LETTERS.indexOf(letter));
  if (faces.length === 1) return [fixedCentres(3)[faces[0]]];
  const [named, slots] =
    faces.length === 2 ? [EDGE_FACES, edgeSlots(3)] : [CORNER_FACES, cornerSlots(3)];
  const slot = named.findIndex((others) => faces.every((face) => others.includes(face)));
  return faces.map((face) => slots[slot][named[slot].indexOf(face)]);
}

/** The stickers, or `undefined` if the text is no such list. */
export function readReidList({ text }: StateText): Uint8Array | undefined {
  if (text.length > LONGEST_LIST || !LIST.test(text)) return undefined;
  const stickers = solvedStickers(3);
  text
    .toUpperCase()
    .match(/\w+/g)
    ?.forEach((piece, at) => {
      stickersAt(PLACES[at]).forEach((sticker, side) => {
        stickers[sticker] = FACE_LETTERS.indexOf(piece[side]);
      });
    });
  return stickers;
}
