/** Which stickers make up each kind of piece, on a cube of any size. */

import { add, cross, scale } from '../../geometry/vector.js';
import { Memo } from '../../util/memo.js';
import { range } from '../../util/numbers.js';
import { FACE_LETTERS, FACES } from './faces.js';
import { stickerAt, type Cell } from './geometry.js';

/** The places that one set of interchangeable pieces can occupy, each as its faces or stickers. */
export type Slots = readonly (readonly number[])[];

function slotsNamed(names: string): Slots {
  return names.split(' ').map((name) => Array.from(name, (letter) => FACE_LETTERS.indexOf(letter)));
}

/** Clockwise from the U or D face. A piece's number is that of the slot where it belongs. */
export const CORNER_FACES = slotsNamed('URF UFL ULB UBR DFR DLF DBL DRB');
/** The first face is the one against which flips are measured. */
export const EDGE_FACES = slotsNamed('UR UF UL UB DR DF DL DB FR FL BL BR');
/** A wing cannot flip in place, so the two orders of an edge's faces tell its wings apart. */
export const WING_FACES: Slots = EDGE_FACES.flatMap(([a, b]) => [
  [a, b],
  [b, a],
]);

function stickersOfSlot(size: number, faces: readonly number[], shift?: Cell): number[] {
  const outward = faces.map((face) => scale(FACES[face].normal, (size - 1) / 2)).reduce(add);
  return faces.map((face) => stickerAt(size, face, shift ? add(outward, shift) : outward));
}

/** Reading a position asks for these several times, nearly always at the last size. */
const [corners, edges] = [new Memo<Slots>(), new Memo<Slots>()];

export function cornerSlots(size: number): Slots {
  return corners.get([size], () => CORNER_FACES.map((faces) => stickersOfSlot(size, faces)));
}

/** The middle edges of an odd cube. */
export function edgeSlots(size: number): Slots {
  return edges.get([size], () => EDGE_FACES.map((faces) => stickersOfSlot(size, faces)));
}

/** The fixed centres of an odd cube, in face order. */
export function fixedCentres(size: number): number[] {
  return FACES.map((_, face) => stickersOfSlot(size, [face])[0]);
}

/** Each orbit of wings, as its distance in layers from the corners: 1 to ⌊N/2⌋ − 1. */
export function wingDepths(size: number): number[] {
  return range(Math.floor(size / 2)).slice(1);
}

export function wingSlots(size: number, depth: number): Slots {
  return WING_FACES.map(([a, b]) => {
    const alongEdge = cross(FACES[a].normal, FACES[b].normal);
    return stickersOfSlot(size, [a, b], scale(alongEdge, (size - 1) / 2 - depth));
  });
}

/** Each orbit of 24 centre stickers, as the row and column of one of them. */
export function* centreOrbits(size: number): Generator<[row: number, column: number]> {
  for (let row = 1; row < Math.floor(size / 2); row++) {
    for (let column = 1; column < Math.ceil(size / 2); column++) yield [row, column];
  }
}

/** The orbit's stickers: four on each face, clockwise, in face order. */
export function centreStickers(size: number, row: number, column: number): number[] {
  const stickers: number[] = [];
  const last = size - 1;
  for (let base = 0; base < 6 * size * size; base += size * size) {
    stickers.push(
      base + row * size + column,
      base + column * size + last - row,
      base + (last - row) * size + last - column,
      base + (last - column) * size + row,
    );
  }
  return stickers;
}

/** For each slot, the piece in it (−1 if there is no such piece) and how far it is twisted. */
export interface Placement {
  readonly pieces: number[];
  readonly twists: number[];
}

/** Recognises pieces by their colours. `homes` gives each piece's colours in slot order. */
export function placementOf(colors: ArrayLike<number>, slots: Slots, homes: Slots): Placement {
  const placement: Placement = { pieces: [], twists: [] };
  for (const slot of slots) {
    let piece = -1;
    let twist = -1;
    while (piece < 0 && ++twist < slot.length) {
      const first = colors[slot[twist]];
      piece = homes.findIndex(
        (home) =>
          home[0] === first &&
          home.every((color, at) => colors[slot[(at + twist) % slot.length]] === color),
      );
    }
    placement.pieces.push(piece);
    placement.twists.push(piece < 0 ? 0 : twist);
  }
  return placement;
}
