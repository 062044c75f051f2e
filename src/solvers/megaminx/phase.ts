/** Builds a phase's moves and coordinates from its specification. */

import { CORNERS, EDGES, mechanism } from '../../puzzles/megaminx/pieces.js';
import type { CutMove } from '../../puzzles/shared/cut/design.js';
import { movesOf } from '../../puzzles/shared/cut/mechanism.js';
import { permutationOfMoves } from '../../puzzles/shared/cut/pieces.js';
import type { Slot } from '../../puzzles/shared/cut/surface.js';
import {
  orbitOf,
  stickerCoordinate,
  type StickerCoordinate,
  type TurnPermutation,
} from '../shared/sticker-coordinate.js';
import { FLIPS, type PhaseSpec, type PieceSet } from './phase-specs.js';

const ORDER = 5;

/** A phase's moves and coordinates. */
export interface Phase {
  readonly spec: PhaseSpec;
  /** One step of each of the phase's faces. */
  readonly generators: readonly TurnPermutation[];
  /** What each numbered move is written as: four for each face. */
  readonly moves: readonly (readonly CutMove[])[];
  readonly pairs: readonly (readonly [StickerCoordinate, StickerCoordinate])[];
}

function slotNamed(name: string): Slot {
  const names = name.split('-');
  const isNamed = (sticker: number): boolean =>
    names.includes(mechanism.design.faces[mechanism.solved[sticker]].face);
  const slot = (names.length === 2 ? EDGES : CORNERS).find((stickers) => stickers.every(isNamed));
  if (!slot) throw new RangeError(`The Megaminx has no piece ${name}.`);
  return slot;
}

function movesOfFace(face: string): CutMove[][] {
  const turns = mechanism.layersNamed(face.split(':'));
  const around = (amount: number): CutMove[] =>
    turns.slice(0, -1).map((layer) => ({ layer, amount }));
  return movesOf(turns[turns.length - 1]).map((move) => [...around(1), move, ...around(-1)]);
}

/**
 * The edge orientation coordinate. It follows one sticker of each edge, chosen so that the last two
 * faces only permute those stickers.
 */
function flipCoordinate(generators: readonly TurnPermutation[]): StickerCoordinate {
  const [start] = slotNamed('U-R');
  const [unflipped, movable] = [orbitOf(start, generators.slice(-2)), orbitOf(start, generators)];
  const edges = EDGES.filter(([sticker]) => movable.includes(sticker));
  const sides = edges.map(([first, second]) => (unflipped.includes(second) ? second : first));
  return stickerCoordinate(generators, ORDER, sides, { areAlike: true });
}

function pieceCoordinate(
  pieces: PieceSet,
  generators: readonly TurnPermutation[],
): StickerCoordinate {
  if (pieces === FLIPS) return flipCoordinate(generators);
  const stickers = pieces.split(' ').map((name) => slotNamed(name)[0]);
  return stickerCoordinate(generators, ORDER, stickers);
}

export function buildPhase(spec: PhaseSpec): Phase {
  const movesByFace = spec.faces.map(movesOfFace);
  const generators = movesByFace.map(([oneStep]) => [...permutationOfMoves(mechanism, oneStep)]);
  const coordinates = new Map<PieceSet, StickerCoordinate>();
  const coordinateOf = (pieces: PieceSet): StickerCoordinate => {
    const coordinate = coordinates.get(pieces) ?? pieceCoordinate(pieces, generators);
    coordinates.set(pieces, coordinate);
    return coordinate;
  };
  return {
    spec,
    generators,
    moves: movesByFace.flat(),
    pairs: spec.pairs.map(([first, second]) => [coordinateOf(first), coordinateOf(second)]),
  };
}
