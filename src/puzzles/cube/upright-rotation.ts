import { range } from '../../util/numbers.js';
import { closestRotation } from '../shared/closest-rotation.js';
import { isRotation, type CubeMove } from './move.js';
import { rotationsOf } from './rotations.js';
import { carryStickers, numberedStickers } from './turning.js';

/**
 * Plays moves on the small cube made of just these layers, counted from any face. Its pieces
 * never mix with the others, so it shows exactly where they go at a cost that ignores the size.
 */
export function permutationOn(
  size: number,
  layers: readonly number[],
): (moves: readonly CubeMove[]) => Uint32Array {
  const countUpTo = range(size + 1).map((depth) => layers.filter((layer) => layer <= depth).length);
  return (moves) => {
    const stickers = numberedStickers(layers.length);
    const scaled = moves.map(({ face, outer, inner, amount }) => ({
      face,
      outer: countUpTo[outer - 1] + 1,
      inner: countUpTo[inner],
      amount,
    }));
    carryStickers(stickers, layers.length, scaled);
    return stickers;
  };
}

/** The outer two layers on each side, and the middle one: all the kinds of piece there are. */
export function sampleLayers(size: number): number[] {
  return [...new Set([1, 2, (size + 1) / 2, size - 1, size])].filter(Number.isInteger);
}

/**
 * The whole-cube rotation that `moves` amount to: the one that most pieces follow. Where that is
 * unclear it is the one that the centres follow, or on an even cube most of the layers.
 */
export function uprightRotation(size: number, moves: readonly CubeMove[]): readonly CubeMove[] {
  const rotations = rotationsOf(size);
  const middle = (size + 1) / 2;
  const turnsCore = ({ outer, inner }: CubeMove): boolean =>
    size % 2 === 1 ? outer <= middle && middle <= inner : inner - outer + 1 > size / 2;
  const coreTurns = moves.filter(turnsCore);
  const ofCore = closestRotation(rotations, coreTurns, permutationOn(size, [Math.floor(middle)]));
  // Face turns leave the centres alone, so that even `U D'` is no rotation. A 2x2 has no centres.
  if (size > 2 && moves.every((move) => move.inner === 1 || isRotation(size, move))) return ofCore;
  return closestRotation([ofCore, ...rotations], moves, permutationOn(size, sampleLayers(size)));
}
