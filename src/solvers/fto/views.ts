/** The ways to look at one position: which face is built first, and how it is held when solved. */

import { FTO } from '../../puzzles/fto/design.js';
import { isInUpTetrad, mechanism } from '../../puzzles/fto/pieces.js';
import type { CutMove } from '../../puzzles/shared/cut/design.js';
import type { Orientation } from '../../puzzles/shared/cut/mechanism.js';
import { permutationOfMoves, type StickerPermutation } from '../../puzzles/shared/cut/pieces.js';
import { MOVES } from './moves.js';

/** A position as the solver sees it. */
export interface View {
  readonly permutation: StickerPermutation;
  /** What each of the solver's moves is on the puzzle as it is really held. */
  readonly moves: readonly CutMove[];
}

const FACE_NAMES = FTO.faces.map(({ face }) => face);

function viewFrom(permutation: StickerPermutation, { moves, faces }: Orientation): View {
  const rotation = permutationOfMoves(mechanism, moves);
  const seen = new Uint8Array(permutation.length);
  permutation.forEach((place, home) => (seen[rotation[home]] = rotation[place]));
  return {
    permutation: seen,
    moves: MOVES.map(({ layer, amount }) => {
      const real = FACE_NAMES[faces.indexOf(FACE_NAMES.indexOf(layer.name))];
      return { layer: mechanism.layersNamed([real])[0], amount };
    }),
  };
}

/** Eight views, one with each face down. Their solutions bring every colour to its own face. */
export function viewsToHome(permutation: StickerPermutation): View[] {
  const down = FACE_NAMES.indexOf('D');
  return FACE_NAMES.flatMap((_, face) =>
    mechanism
      .orientations()
      .filter(({ faces }) => faces[face] === down)
      .slice(0, 1)
      .map((orientation) => viewFrom(permutation, orientation)),
  );
}

/** With no fixed centres, turns can solve the puzzle in 12 orientations. Each has eight views. */
export function viewsToAnyOrientation(permutation: StickerPermutation): View[] {
  return mechanism
    .orientations()
    .filter(({ faces }) => isInUpTetrad(faces[0]))
    .map(({ moves }) => permutationOfMoves(mechanism, moves))
    .flatMap((rotation) => viewsToHome(rotation.map((home) => permutation[home])));
}
