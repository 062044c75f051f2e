import { POSITIVE_FACES } from './faces.js';
import type { CubeMove } from './move.js';
import { carryStickers, solvedStickers } from './turning.js';

/**
 * The rotations that moves amount to. A move counts if it takes the centres with it or, on an
 * even cube, more than half of the layers.
 */
export function netRotation(size: number, moves: readonly CubeMove[]): CubeMove[] {
  const middle = (size + 1) / 2;
  const carriesFrame = ({ outer, inner }: CubeMove): boolean =>
    size % 2 === 1 ? outer <= middle && middle <= inner : inner - outer + 1 > size / 2;
  const held = solvedStickers(1);
  carryStickers(
    held,
    1,
    moves.filter(carriesFrame).map((move) => rotationOf(1, move)),
  );
  return rotationsTo(size, held);
}

function rotationOf(size: number, { face, amount }: Pick<CubeMove, 'face' | 'amount'>): CubeMove {
  return { face, outer: 1, inner: size, amount };
}

/** At most two rotations that bring these colours to a solved cube's faces. */
export function rotationsTo(size: number, colors: ArrayLike<number>): CubeMove[] {
  const singles = POSITIVE_FACES.flatMap((face) => [1, -1, 2].map((amount) => ({ face, amount })));
  const pairs = singles.flatMap((first) => singles.map((second) => [first, second]));
  const found = [[], ...singles.map((single) => [single]), ...pairs].find((turns) => {
    const held = solvedStickers(1);
    carryStickers(
      held,
      1,
      turns.map((turn) => rotationOf(1, turn)),
    );
    return held.every((color, face) => color === colors[face]);
  });
  return (found ?? []).map((turn) => rotationOf(size, turn));
}
