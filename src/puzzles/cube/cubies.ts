/** The 3x3 as pieces rather than stickers: the form in which solvers see it. */

import { parityOf, range, sum } from '../../util/numbers.js';
import { randomPermutation, type Random } from '../../util/random.js';
import { faceTurn, type CubeMove } from './move.js';
import {
  CORNER_FACES,
  cornerSlots,
  EDGE_FACES,
  edgeSlots,
  fixedCentres,
  placementOf,
} from './orbits.js';
import { relabel } from './orientations.js';
import { carryStickers, solvedStickers } from './turning.js';

/** For each slot of `CORNER_FACES` and `EDGE_FACES`: the piece in it, and its orientation. */
export interface Cubies {
  readonly corners: Uint8Array;
  readonly twists: Uint8Array;
  readonly edges: Uint8Array;
  readonly flips: Uint8Array;
}

export const SOLVED_CUBIES: Cubies = {
  corners: Uint8Array.from(range(8)),
  twists: new Uint8Array(8),
  edges: Uint8Array.from(range(12)),
  flips: new Uint8Array(12),
};

/** The corners and middle edges of a valid odd cube, named by its centres wherever they are. */
export function cubiesOf(stickers: Uint8Array, size = 3): Cubies {
  const faces = relabel(
    stickers,
    fixedCentres(size).map((centre) => stickers[centre]),
  );
  const corners = placementOf(faces, cornerSlots(size), CORNER_FACES);
  const edges = placementOf(faces, edgeSlots(size), EDGE_FACES);
  return {
    corners: Uint8Array.from(corners.pieces),
    twists: Uint8Array.from(corners.twists),
    edges: Uint8Array.from(edges.pieces),
    flips: Uint8Array.from(edges.twists),
  };
}

/** The effect of `first` and then `second`. Plain loops, since searches call it very often. */
export function multiply(first: Cubies, second: Cubies): Cubies {
  const [corners, twists] = [new Uint8Array(8), new Uint8Array(8)];
  const [edges, flips] = [new Uint8Array(12), new Uint8Array(12)];
  for (let slot = 0; slot < corners.length; slot++) {
    const from = second.corners[slot];
    corners[slot] = first.corners[from];
    twists[slot] = (first.twists[from] + second.twists[slot]) % 3;
  }
  for (let slot = 0; slot < edges.length; slot++) {
    const from = second.edges[slot];
    edges[slot] = first.edges[from];
    flips[slot] = first.flips[from] ^ second.flips[slot];
  }
  return { corners, twists, edges, flips };
}

export function inverse({ corners, twists, edges, flips }: Cubies): Cubies {
  const cornerPlaces = corners.map((_, piece) => corners.indexOf(piece));
  const edgePlaces = edges.map((_, piece) => edges.indexOf(piece));
  return {
    corners: cornerPlaces,
    twists: cornerPlaces.map((slot) => (3 - twists[slot]) % 3),
    edges: edgePlaces,
    flips: edgePlaces.map((slot) => flips[slot]),
  };
}

/** The 18 face turns as solvers number them: U U2 U' R R2 R' F … B'. */
export const FACE_TURNS: readonly CubeMove[] = range(18).map((turn) =>
  faceTurn(Math.floor(turn / 3), (turn % 3) + 1),
);

export const FACE_TURN_CUBIES: readonly Cubies[] = FACE_TURNS.map((move) => {
  const stickers = solvedStickers(3);
  carryStickers(stickers, 3, [move]);
  return cubiesOf(stickers);
});

function randomOrientation(random: Random, length: number, base: number): Uint8Array {
  const free = range(length - 1).map(() => random(base));
  return Uint8Array.from([...free, (base - (sum(free) % base)) % base]);
}

/** Uniform over every solvable position. */
export function randomCubies(random: Random): Cubies {
  const corners = randomPermutation(random, 8);
  const edges = randomPermutation(random, 12);
  if (parityOf(corners) !== parityOf(edges)) [edges[0], edges[1]] = [edges[1], edges[0]];
  return {
    corners: Uint8Array.from(corners),
    twists: randomOrientation(random, 8, 3),
    edges: Uint8Array.from(edges),
    flips: randomOrientation(random, 12, 2),
  };
}
