/** Pairs the eight edges of the U and D layers, and solves the centres. */

import { F, R, U } from '../../../puzzles/cube/faces.js';
import { range } from '../../../util/numbers.js';
import { once } from '../../../util/once.js';
import { orbitOf, type Orbit } from '../beam/coordinate.js';
import type { Targets } from '../beam/parts.js';
import { scoredBy, type Problem } from '../beam/problem.js';
import { Major, ProductPart } from '../beam/product-part.js';
import type { Graph } from '../beam/score-table.js';
import { rotationsKeeping } from '../candidate.js';
import {
  axisPattern,
  edgeTargets,
  middleTargets,
  mirrored,
  mirroredMoves,
  PLUS_CENTRES,
  rotatedMoves,
  SIZE,
  wingsOfMiddles,
  wingTargets,
  X_CENTRES,
} from './five-by-five.js';
import { LAST_EDGES_TURNS as TURNS } from './turn-sets.js';

const EDGES = range(8);

/** A pairing has three bits for each leader's place, which hold its follower's place. */
function pairingOf(leaders: readonly number[], followers: readonly number[]): number {
  return EDGES.reduce((key, edge) => key | (followers[edge] << (3 * leaders[edge])), 0);
}

function pairings(leaders: Targets, followers: Targets): Orbit {
  return orbitOf(pairingOf(EDGES, EDGES), TURNS.length, (key, move) => {
    let moved = 0;
    for (let edge = 0; edge < EDGES.length; edge++) {
      moved |= followers[move][(key >> (3 * edge)) & 7] << (3 * leaders[move][edge]);
    }
    return moved;
  });
}

const pieces = once(() => {
  const symmetries = rotationsKeeping(SIZE, U).map((rotation) => rotatedMoves(TURNS, rotation));
  const mirror = mirroredMoves(TURNS);
  const [lows, highs] = [0, 1].map((side) => edgeTargets(wingTargets(TURNS), side));
  const wings = pairings(edgeTargets(middleTargets(TURNS), 0), lows);
  const pairs = pairings(lows, highs);
  const [right, front] = [R, F].map((face) => axisPattern(face, TURNS));
  const sides = {
    coordinate: right.coordinate.times(front.coordinate),
    read: (stickers: Uint8Array) =>
      right.read(stickers) * front.coordinate.size + front.read(stickers),
  };
  const up = axisPattern(U, TURNS);
  const centres = [
    axisPattern(U, TURNS, [X_CENTRES]),
    axisPattern(U, TURNS, [PLUS_CENTRES]),
    sides,
  ];
  const [wingMajor, pairMajor, upMajor] = [wings, pairs, up].map(
    ({ coordinate }) => new Major(coordinate, symmetries),
  );
  const withEachCentre = (major: Major, moves?: number[]): ProductPart[] =>
    centres.map(({ coordinate }) => new ProductPart(major, coordinate, moves));
  return {
    wings,
    pairs,
    up,
    sides,
    centres,
    lowParts: withEachCentre(wingMajor),
    highParts: withEachCentre(wingMajor, mirror),
    pairParts: withEachCentre(pairMajor),
    centrePart: new ProductPart(upMajor, sides.coordinate),
  };
});

/** The low wings with each kind of centre, then the pairs of wings likewise, then all the centres. */
export function lastEdgesGraphs(): Graph[] {
  const { lowParts, pairParts, centrePart } = pieces();
  return [...lowParts, ...pairParts, centrePart].map((part) => ({ part, goals: [0] }));
}

/** Where the low and the high wing of each middle edge are. */
function wingPlaces(stickers: Uint8Array): number[][] {
  const wings = wingsOfMiddles(stickers);
  return [0, 1].map((side) => EDGES.map((edge) => wings[2 * edge + side] >> 1));
}

export function lastEdges(tables: readonly Uint8Array[]): Problem {
  const { wings, pairs, up, sides, centres, lowParts, highParts, pairParts, centrePart } = pieces();
  const scored = [
    ...[lowParts, highParts].flatMap((parts) =>
      parts.map((part, kind) => ({ part, table: tables[kind], weight: 1 })),
    ),
    ...pairParts.map((part, kind) => ({ part, table: tables[centres.length + kind], weight: 1 })),
    { part: centrePart, table: tables[2 * centres.length], weight: 2 },
  ];
  const withEachCentre = (major: number, stickers: Uint8Array): number[] =>
    centres.map(({ read }) => ProductPart.pack(major, read(stickers)));
  return {
    turns: TURNS,
    ...scoredBy(scored),
    read(stickers, offer) {
      const inMirror = mirrored(stickers);
      const [low, high] = wingPlaces(stickers);
      offer([
        ...withEachCentre(wings.valueFor(pairingOf(EDGES, low)), stickers),
        ...withEachCentre(wings.valueFor(pairingOf(EDGES, wingPlaces(inMirror)[0])), inMirror),
        ...withEachCentre(pairs.valueFor(pairingOf(low, high)), stickers),
        ProductPart.pack(up.read(stickers), sides.read(stickers)),
      ]);
    },
  };
}
