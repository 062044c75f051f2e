/** Solves the bottom cross. It has no algorithms: each edge takes its shortest path to its slot. */

import type { Cubies } from '../../puzzles/cube/cubies.js';
import { range } from '../../util/numbers.js';
import { DESTINATIONS } from '../shared/face-turns.js';
import { solveGreedily, type Macro } from './greedy-search.js';

export const BOTTOM_EDGES = [4, 5, 6, 7];

/** Where each bottom edge is, as its slot × 2 + its flip. */
type Places = readonly number[];

const MACROS = DESTINATIONS.map(({ edges, flips }, turn): Macro<Places> => {
  const moved = range(24).map((place) => 2 * edges[place >> 1] + ((place & 1) ^ flips[place >> 1]));
  return { turns: [turn], apply: (places) => places.map((place) => moved[place]) };
});

function countSolvedEdges(places: Places): number {
  return places.reduce((count, place, at) => count + Number(place === 2 * BOTTOM_EDGES[at]), 0);
}

export function solveCross({ edges, flips }: Cubies): readonly number[] {
  const places = BOTTOM_EDGES.map((edge) => edges.indexOf(edge)).map(
    (slot) => 2 * slot + flips[slot],
  );
  return solveGreedily({ macros: MACROS, progress: countSolvedEdges, goal: places.length }, places);
}
