import { POSITIVE_FACES } from './faces.js';
import type { CubeMove } from './move.js';
import { carryStickers, solvedStickers } from './turning.js';

/** The fewest rotations to each of the 24 ways of holding a cube, starting with none. */
export function rotationsOf(size: number): CubeMove[][] {
  const singles = POSITIVE_FACES.flatMap((face) =>
    [1, -1, 2].map((amount) => [{ face, outer: 1, inner: 1, amount }]),
  );
  const pairs = singles.flatMap((first) => singles.map((second) => [...first, ...second]));
  const rotations = [[], ...singles, ...pairs];
  // A cube of size 1 is its six centres.
  const effects = rotations.map((rotation) => {
    const centres = solvedStickers(1);
    carryStickers(centres, 1, rotation);
    return centres.join();
  });
  return rotations
    .filter((_, at) => effects.indexOf(effects[at]) === at)
    .map((rotation) => rotation.map((move) => ({ ...move, inner: size })));
}
