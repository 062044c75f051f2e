/** The ways in which six colours can be laid on a cube's faces. */

import { CORNER_FACES, WING_FACES, type Slots } from '../../puzzles/cube/orbits.js';
import { permutationsOf } from '../../util/lists.js';
import { range } from '../../util/numbers.js';
import { once } from '../../util/once.js';

/** The colour of each face of the solved cube. */
export type Scheme = readonly number[];

/** What the 24 rotations of a scheme have in common. There are 30 such sets. */
export interface PieceSet {
  /** One of those rotations. */
  readonly scheme: Scheme;
  /** The colours that a corner can show, clockwise, and that an edge or a wing can. */
  readonly corners: Slots;
  readonly edges: Slots;
  /** Nearly every cube has the standard scheme, so another needs some evidence. */
  readonly cost: number;
}

const UNUSUAL_SCHEME_COST = 6;

export const allSchemes = once((): Scheme[] => permutationsOf(range(6)));

const codeOf = (colors: readonly number[]): number =>
  colors.reduce((code, color) => 6 * code + color);

const setsByScheme = once((): Map<number, PieceSet> => {
  const byCorners = new Map<string, PieceSet>();
  const entries = allSchemes().map((scheme): [number, PieceSet] => {
    const colored = (faces: readonly number[]): number[] => faces.map((face) => scheme[face]);
    const corners = CORNER_FACES.map(colored).flatMap(([a, b, c]) => [
      [a, b, c],
      [b, c, a],
      [c, a, b],
    ]);
    const key = corners
      .map(codeOf)
      .sort((a, b) => a - b)
      .join();
    // The first scheme is the standard one.
    const cost = byCorners.size === 0 ? 0 : UNUSUAL_SCHEME_COST;
    const set = byCorners.get(key) ?? { scheme, corners, edges: WING_FACES.map(colored), cost };
    byCorners.set(key, set);
    return [codeOf(scheme), set];
  });
  return new Map(entries);
});

export const allPieceSets = once((): PieceSet[] => [...new Set(setsByScheme().values())]);

export function pieceSetOf(scheme: Scheme): PieceSet {
  return setsByScheme().get(codeOf(scheme)) as PieceSet;
}
