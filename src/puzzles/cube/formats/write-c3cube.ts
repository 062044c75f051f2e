import { mod, range } from '../../../util/numbers.js';
import { F, R, U } from '../faces.js';
import { faceOf, layerNumber } from '../geometry.js';
import { blockOf, type CubeMove } from '../move.js';
import type { CubeState } from '../state.js';
import { carryStickers, numberedStickers } from '../turning.js';
import { C3CUBE, piecesInFrame, type FramePiece } from './coordinate-frames.js';

export type Operation = readonly [axis: number, layer: number, times: number];

/** The moves as C3Cube's operations, each of which turns one layer. */
export function operationsOf(size: number, moves: readonly CubeMove[]): Operation[] {
  return moves.flatMap((move) => {
    const { axis, first, last, quarters } = blockOf(size, move);
    return range(last - first + 1).map((layer): Operation => [
      C3CUBE.axes.indexOf(axis),
      layerNumber(first + layer - (size - 1) / 2),
      mod(quarters + 1, 4) - 1,
    ]);
  });
}

/**
 * The piece that belongs in each place. A piece belongs where the history took it from, or else
 * where one of the 24 rotations would, if that place is free and has its colours.
 */
function piecesByHome(
  cube: CubeState,
  places: FramePiece[],
  history: readonly CubeMove[],
): FramePiece[] {
  const { size, stickers } = cube;
  const unassigned = new Set(places);
  const placeOf: number[] = [];
  places.forEach((piece, place) => piece.stickers.forEach((at) => (placeOf[at] = place)));
  const byHome: (FramePiece | undefined)[] = [];
  function assignHomes(origins: Uint32Array, moves: readonly CubeMove[]): void {
    carryStickers(origins, size, moves);
    for (const piece of unassigned) {
      const home = placeOf[origins[piece.stickers[0]]];
      if (byHome[home] || piece.stickers.some((at) => faceOf(size, origins[at]) !== stickers[at])) {
        continue;
      }
      byHome[home] = piece;
      unassigned.delete(piece);
    }
  }
  assignHomes(numberedStickers(size), history);
  const rotated = numberedStickers(size);
  const rotation = (face: number): CubeMove[] => [{ face, outer: 1, inner: size, amount: 1 }];
  // Visit all 24 orientations: x and z in turn bring each face to the top, and y turns it round.
  for (const roll of [R, F, R, F, R, F]) {
    for (const face of [roll, U, U, U, U]) assignHomes(rotated, rotation(face));
  }
  // Pieces that no real cube has take the places that are left.
  const rest = [...unassigned].reverse();
  return places.map((_, home) => byHome[home] ?? (rest.pop() as FramePiece));
}

/** C3Cube's status JSON. */
export function writeC3Cube(cube: CubeState, history: readonly CubeMove[] = []): string {
  const { size } = cube;
  const places = piecesInFrame(C3CUBE, cube);
  const pieces = new Array<unknown>(size ** 3);
  piecesByHome(cube, places, history).forEach(({ position, colors }, home) => {
    const [x, y, z] = places[home].indices;
    pieces[x + size * (y + size * z)] = {
      p: position,
      o: position.map((layer, axis) => (layer < 0 ? -1 : 1) * (axis + 1)),
      c: colors.map((color) => color ?? 'N'),
      p0: places[home].position,
    };
  });
  return JSON.stringify({
    order: size,
    util: {},
    imin: 1 - (size % 2),
    imax: size >> 1,
    npiece: places.length,
    ncorner: 8,
    nedge: 12 * (size - 2),
    ninner: 6 * (size - 2) ** 2,
    operate_stack: operationsOf(size, history),
    pieces,
  });
}
