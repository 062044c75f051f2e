/**
 * The solver's coordinates. Most say where the three stickers of one colour and one kind of piece
 * are. The colours of a tetrad share the same places, so one move table serves all four.
 */

import { FTO } from '../../puzzles/fto/design.js';
import { CORNERS, EDGES, mechanism, TRIANGLES } from '../../puzzles/fto/pieces.js';
import type { StickerPermutation } from '../../puzzles/shared/cut/pieces.js';
import type { Slot } from '../../puzzles/shared/cut/surface.js';
import { stickerCoordinate, type StickerCoordinate } from '../shared/sticker-coordinate.js';
import { DESTINATIONS, PHASE1_MOVES, PHASE2_MOVES, PHASE3_MOVES } from './moves.js';

/** Numbered in breadth-first order, from 0 at the solved puzzle. */
export interface Coordinate {
  readonly size: number;
  readonly moveCount: number;
  /** The value that each move leads to, at `value * moveCount + move`. */
  readonly moves: Uint16Array;
}

/** Where three stickers of one colour are. */
interface ColorCoordinate extends Coordinate {
  valueOf(permutation: StickerPermutation, face: string): number;
}

/** The pairs of values of two coordinates that phase 2 can reach. */
interface PairCoordinate extends Coordinate {
  valueOf(first: number, second: number): number;
}

export interface Coordinates {
  /** The edges of R, L, B or D, up to a turn of their face: 440 values. */
  readonly edges: ColorCoordinate;
  /** The triangles of R, L, B or D, which with the edges make up a face's centre: 220 values. */
  readonly centreTriangles: ColorCoordinate;
  /** The triangles of U, F, BL or BR, which phase 2 joins to their corners: 220 values. */
  readonly cornerTriangles: ColorCoordinate;
  /** The corner stickers of U, F, BL or BR: 160 values. */
  readonly corners: ColorCoordinate;
  /** The edges of R and L, which fix those of B: 6,720 values. */
  readonly sideEdges: PairCoordinate;
  /** The triangles of R and L, which fix those of B: 1,680 values. */
  readonly sideTriangles: PairCoordinate;
  /** One colour's `corners` and `cornerTriangles`: 35,200 values. */
  readonly pairs: PairCoordinate;
  /** All the corners: 11,520 values. */
  readonly phase3Corners: StickerCoordinate;
  /** How the four centres are turned: 81 values. */
  readonly phase3Edges: StickerCoordinate;
}

/** Numbers the keys that moves reach from `start`. `values` has each key's number. */
function explore(
  start: number,
  keyCount: number,
  moveCount: number,
  next: (key: number, move: number) => number,
): Coordinate & { values: Uint16Array } {
  const keys = [start];
  const values = new Uint16Array(keyCount);
  const moves: number[] = [];
  for (const key of keys) {
    for (let move = 0; move < moveCount; move++) {
      const reached = next(key, move);
      if (values[reached] === 0 && reached !== start) values[reached] = keys.push(reached) - 1;
      moves.push(values[reached]);
    }
  }
  return { size: keys.length, moveCount, moves: Uint16Array.from(moves), values };
}

const STICKERS = mechanism.solved.length;

/** A face's stickers of one kind of piece. State text lists them clockwise, and so does this. */
function stickersOn(face: string, kind: readonly Slot[]): number[] {
  const stickers = kind.flat().filter((at) => FTO.faces[mechanism.solved[at]].face === face);
  return stickers.sort((a, b) => a - b);
}

function inAnyOrder(places: number[]): number[] {
  return places.sort((a, b) => a - b);
}

function inCyclicOrder(places: number[]): number[] {
  const first = places.indexOf(Math.min(...places));
  return [...places.slice(first), ...places.slice(0, first)];
}

function colorCoordinate(
  kind: readonly Slot[],
  solvedFace: string,
  canonical: (places: number[]) => number[],
): ColorCoordinate {
  const homes = new Map(FTO.faces.map(({ face }) => [face, stickersOn(face, kind)]));
  const keyOf = (places: number[]): number =>
    canonical(places).reduce((key, place) => key * STICKERS + place);
  const placesOf = (key: number): number[] =>
    [STICKERS ** 2, STICKERS, 1].map((weight) => Math.floor(key / weight) % STICKERS);
  const { values, ...coordinate } = explore(
    keyOf(stickersOn(solvedFace, kind)),
    STICKERS ** 3,
    PHASE1_MOVES,
    (key, move) => keyOf(placesOf(key).map((place) => DESTINATIONS[move][place])),
  );
  return {
    ...coordinate,
    valueOf: (permutation, face) =>
      values[keyOf((homes.get(face) ?? []).map((home) => permutation[home]))],
  };
}

const SOLVED: StickerPermutation = Uint8Array.from(mechanism.solved.keys());

function pairCoordinate(
  [first, firstFace]: [ColorCoordinate, string],
  [second, secondFace]: [ColorCoordinate, string],
): PairCoordinate {
  const width = second.size;
  const { values, ...coordinate } = explore(
    first.valueOf(SOLVED, firstFace) * width + second.valueOf(SOLVED, secondFace),
    first.size * width,
    PHASE2_MOVES,
    (key, move) =>
      first.moves[Math.floor(key / width) * PHASE1_MOVES + move] * width +
      second.moves[(key % width) * PHASE1_MOVES + move],
  );
  return { ...coordinate, valueOf: (a, b) => values[a * width + b] };
}

function phase3Coordinate(stickers: readonly number[]): StickerCoordinate {
  const turns = DESTINATIONS.filter((_, move) => move < PHASE3_MOVES && move % 2 === 0);
  return stickerCoordinate(turns, 3, stickers);
}

export function buildCoordinates(): Coordinates {
  const edges = colorCoordinate(EDGES, 'D', inCyclicOrder);
  const centreTriangles = colorCoordinate(TRIANGLES, 'D', inAnyOrder);
  const cornerTriangles = colorCoordinate(TRIANGLES, 'U', inAnyOrder);
  const corners = colorCoordinate(CORNERS, 'U', inAnyOrder);
  return {
    edges,
    centreTriangles,
    cornerTriangles,
    corners,
    sideEdges: pairCoordinate([edges, 'R'], [edges, 'L']),
    sideTriangles: pairCoordinate([centreTriangles, 'R'], [centreTriangles, 'L']),
    pairs: pairCoordinate([corners, 'U'], [cornerTriangles, 'U']),
    // The last corner follows from the others.
    phase3Corners: phase3Coordinate(CORNERS.slice(1).map(([sticker]) => sticker)),
    phase3Edges: phase3Coordinate(['R', 'L', 'B', 'D'].map((face) => stickersOn(face, EDGES)[0])),
  };
}
