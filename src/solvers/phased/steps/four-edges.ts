/**
 * Pairs any four edges and brings them to the layer between U and D, and puts the centres of the
 * four sides in upright bars. A cube has 495 starts, one for each choice of edges.
 */

import { F, R, U } from '../../../puzzles/cube/faces.js';
import { range } from '../../../util/numbers.js';
import { once } from '../../../util/once.js';
import type { Targets } from '../beam/parts.js';
import { scoredBy, type Problem } from '../beam/problem.js';
import { Major, ProductPart } from '../beam/product-part.js';
import type { Graph } from '../beam/score-table.js';
import { rotationOf } from '../candidate.js';
import { targetsIn } from '../turns.js';
import {
  axisPattern,
  EDGES,
  edgeTargets,
  middleTargets,
  MIRRORED_EDGES,
  mirroredMoves,
  rotatedMoves,
  SIZE,
  solvableBy,
  WING_STICKERS,
  wingsOfMiddles,
  wingTargets,
} from './five-by-five.js';
import { pairedValue, RelativePlaces, relativeValue, SETS, tupleOf } from './relative-places.js';
import { FOUR_EDGES_TURNS as TURNS, LAST_EDGES_TURNS } from './turn-sets.js';

const MIDDLE_LAYER = 0xf00;

const pieces = once(() => {
  const halfTurns = [[], [U, U], [R, R], [F, F]].map((about) => rotationOf(SIZE, ...about));
  const rotations = edgeTargets(
    halfTurns.map(({ stickers }) => targetsIn(stickers, WING_STICKERS)),
    0,
  );
  const middles = edgeTargets(middleTargets(TURNS), 0);
  const [lows, highs] = [0, 1].map((side) => edgeTargets(wingTargets(TURNS), side));
  const inMirror = (targets: Targets): Targets => mirroredMoves(TURNS).map((move) => targets[move]);
  const [right, front] = [R, F].map((face) => axisPattern(face, TURNS));
  const symmetries = halfTurns.map((rotation) => rotatedMoves(TURNS, rotation));
  return {
    lows: new RelativePlaces(middles, lows, rotations),
    highs: new RelativePlaces(inMirror(middles), inMirror(lows), rotations),
    pairs: new RelativePlaces(lows, highs, rotations),
    right,
    front,
    centres: new ProductPart(new Major(right.coordinate, symmetries), front.coordinate),
  };
});

/** The low wings beside the middle edges, the high wings beside the low ones, and the centres. */
export function fourEdgesGraphs(): Graph[] {
  const { lows, pairs, right, front, centres } = pieces();
  const fronts = solvableBy(LAST_EDGES_TURNS, F, front);
  const bars = solvableBy(LAST_EDGES_TURNS, R, right).flatMap((major) =>
    fronts.map((minor) => ProductPart.pack(major, minor)),
  );
  const goals = [pairedValue(MIDDLE_LAYER)];
  return [
    { part: lows, goals },
    { part: pairs, goals },
    { part: centres, goals: bars },
  ];
}

export function fourEdges([wingScores, pairScores, barScores]: readonly Uint8Array[]): Problem {
  const { lows, highs, pairs, right, front, centres } = pieces();
  const edges = range(EDGES);
  const [sets, mirroredSets] = [edges, MIRRORED_EDGES].map((map) =>
    range(SETS).map((set) => tupleOf(set, map)),
  );
  const state = new Int32Array(4);
  const scored = [
    { part: lows, table: wingScores, weight: 1 },
    { part: highs, table: wingScores, weight: 1 },
    { part: pairs, table: pairScores, weight: 1 },
    { part: centres, table: barScores, weight: 2 },
  ];
  return {
    turns: TURNS,
    ...scoredBy(scored),
    read(stickers, offer) {
      const wings = wingsOfMiddles(stickers);
      const [low, high] = [0, 1].map((side) => edges.map((edge) => wings[2 * edge + side] >> 1));
      const mirroredHigh = high.map((edge) => MIRRORED_EDGES[edge]);
      state[3] = ProductPart.pack(right.read(stickers), front.read(stickers));
      for (let set = 0; set < SETS; set++) {
        const lowTuple = tupleOf(set, low);
        state[0] = relativeValue(sets[set], lowTuple);
        state[1] = relativeValue(mirroredSets[set], tupleOf(set, mirroredHigh));
        state[2] = relativeValue(lowTuple, tupleOf(set, high));
        offer(state);
      }
    },
  };
}
