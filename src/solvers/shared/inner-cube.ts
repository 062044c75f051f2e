import { range } from '../../util/numbers.js';

/** The stickers of the smaller cube that is made of these rows and columns of each face. */
export function innerCube(size: number, lines: readonly number[]): number[] {
  return range(6).flatMap((face) =>
    lines.flatMap((row) => lines.map((column) => (face * size + row) * size + column)),
  );
}
