/** Speffz, the usual lettering for solving a cube blindfolded. */

/** Where each face, in the stickers' order U R F D L B, comes in Speffz's U L F R B D. */
const FACE_RANKS = [0, 3, 2, 5, 1, 4];
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWX';

/**
 * A face's four letters run clockwise from its top side, and a side includes the diagonal at which
 * it starts. A fixed centre has no letter, and a wing has one only on its more clockwise sticker.
 */
export function speffzLetter(size: number, sticker: number): string | undefined {
  const last = size - 1;
  const face = Math.floor(sticker / size ** 2);
  let [row, column] = [Math.floor(sticker / size) % size, sticker % size];
  for (let side = 0; side < 4; side++) {
    if (row <= column && column < last - row) {
      const isUnletteredWing = row === 0 && column > 0 && column < last / 2;
      return isUnletteredWing ? undefined : LETTERS[4 * FACE_RANKS[face] + side];
    }
    [row, column] = [last - column, row];
  }
  return undefined;
}
