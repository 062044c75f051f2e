/** A move's reflection: the layer opposite it across a plane, turned the other way. */

import { CubeError } from '../core/errors.js';
import { readChoice } from '../core/options.js';
import type { Model } from '../core/puzzle.js';
import { axisOf, opposite } from '../puzzles/cube/faces.js';
import type { CubeMove } from '../puzzles/cube/move.js';
import type { CutLayer, CutMove } from '../puzzles/shared/cut/design.js';
import { isCut } from '../puzzles/shared/is-cut.js';

/** In the order of the axes that cross them. */
const PLANES = ['m', 'e', 's'] as const;
const TOLERANCE = 1e-6;

function mirrorCubeMove(size: number, move: CubeMove, axis: number): CubeMove {
  const { face, outer, inner, amount } = move;
  if (axisOf(face) !== axis) return { ...move, amount: -amount };
  const isOwnImage = outer + inner === size + 1;
  return isOwnImage ? move : { ...move, face: opposite(face), amount: -amount };
}

function imageOf(layer: CutLayer, layers: readonly CutLayer[], axis: number): CutMove | undefined {
  const pointing = (sign: number): CutLayer | undefined =>
    layers.find(
      (other) =>
        other.depth === layer.depth &&
        other.upTo === layer.upTo &&
        other.axis.every(
          (part, at) => Math.abs(part - (at === axis ? -sign : sign) * layer.axis[at]) < TOLERANCE,
        ),
    );
  const image = pointing(1);
  if (image) return { layer: image, amount: -1 };
  // A rotation may be named from one end of its axis only.
  const reversed = layer.depth === -Infinity ? pointing(-1) : undefined;
  return reversed && { layer: reversed, amount: 1 };
}

export function mirrorMoves(model: Model, moves: readonly unknown[], plane: unknown): unknown[] {
  const name = readChoice('plane', plane, PLANES);
  const axis = PLANES.indexOf(name);
  const { size } = model;
  if (size !== undefined) return moves.map((move) => mirrorCubeMove(size, move as CubeMove, axis));
  const layers = isCut(model) ? model.mechanism.design.layers : [];
  const images = new Map(layers.map((layer) => [layer, imageOf(layer, layers, axis)]));
  if (images.size === 0 || [...images.values()].includes(undefined)) {
    const message = `A ${model.name} cannot be mirrored in the plane ${name.toUpperCase()}.`;
    throw new CubeError('unsupported', message);
  }
  return (moves as CutMove[]).map(({ layer, amount }) => {
    const image = images.get(layer) as CutMove;
    return { layer: image.layer, amount: image.amount * amount };
  });
}
