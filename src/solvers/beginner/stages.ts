/** The seven stages of the layer-by-layer method, and the algorithms that each may use. */

import type { Cubies } from '../../puzzles/cube/cubies.js';
import { fromAnySide, fromTheFront } from './algorithms.js';
import { BOTTOM_EDGES, solveCross } from './cross.js';
import { solveGreedily, type Macro } from './greedy-search.js';

/** One stage of the method. It keeps what the earlier ones have done. */
export interface StageSpec {
  readonly name: string;
  readonly description: string;
  /** The pieces that it solves or orients. */
  readonly kind: 'corners' | 'edges';
  readonly pieces: readonly number[];
  solve(cubies: Cubies): readonly number[];
}

const TOP = [0, 1, 2, 3];
const BOTTOM_CORNERS = [4, 5, 6, 7];
const MIDDLE_EDGES = [8, 9, 10, 11];

const CORNER_FACING_RIGHT = "R U R'";
const CORNER_FACING_FRONT = "F' U' F";
const CORNER_FACING_UP = "R U2 R' U' R U R'";
const EDGE_TO_RIGHT = "U R U' R' U' F' U F";
const EDGE_TO_LEFT = "U' L' U L U F U' F'";
const FLIP_EDGES = "F R U R' U' F'";
const SUNE = "R U R' U R U2 R'";
const CYCLE_CORNERS = "R' F R' B2 R F' R' B2 R2";
const CYCLE_EDGES = "F2 U L R' F2 L' R U F2";
const CYCLE_EDGES_BACK = "F2 U' L R' F2 L' R U' F2";

type SlotTest = (cubies: Cubies, slot: number) => boolean;

const isCornerOriented: SlotTest = ({ twists }, slot) => twists[slot] === 0;
const isEdgeOriented: SlotTest = ({ flips }, slot) => flips[slot] === 0;
const isCornerSolved: SlotTest = (cubies, slot) =>
  cubies.corners[slot] === slot && isCornerOriented(cubies, slot);
const isEdgeSolved: SlotTest = (cubies, slot) =>
  cubies.edges[slot] === slot && isEdgeOriented(cubies, slot);

function solvePieceByPiece(
  slots: readonly number[],
  isDone: SlotTest,
  macros: Macro<Cubies>[],
): StageSpec['solve'] {
  const progress = (cubies: Cubies): number => slots.filter((slot) => isDone(cubies, slot)).length;
  return (cubies) => solveGreedily({ macros, progress, goal: slots.length }, cubies);
}

/** Progress is all or nothing: in the last layer, more pieces done may need more algorithms. */
function solveWholeTop(isDone: SlotTest, macros: Macro<Cubies>[]): StageSpec['solve'] {
  const progress = (cubies: Cubies): number => Number(TOP.every((slot) => isDone(cubies, slot)));
  return (cubies) => solveGreedily({ macros, progress, goal: 1 }, cubies);
}

export const STAGES: readonly StageSpec[] = [
  {
    name: 'Bottom cross',
    description: 'Bring the four bottom edges home one by one, each matching the centre above it.',
    kind: 'edges',
    pieces: BOTTOM_EDGES,
    solve: solveCross,
  },
  {
    name: 'Bottom corners',
    description:
      `Turn each bottom corner above its place and drop it in with ${CORNER_FACING_RIGHT}, ` +
      `${CORNER_FACING_FRONT} or ${CORNER_FACING_UP}, as its bottom colour faces right, front or up.`,
    kind: 'corners',
    pieces: BOTTOM_CORNERS,
    solve: solvePieceByPiece(
      BOTTOM_CORNERS,
      isCornerSolved,
      fromAnySide(CORNER_FACING_RIGHT, CORNER_FACING_FRONT, CORNER_FACING_UP),
    ),
  },
  {
    name: 'Middle edges',
    description:
      'Match each middle edge with a side’s centre, and send it to the right with ' +
      `${EDGE_TO_RIGHT} or to the left with ${EDGE_TO_LEFT}.`,
    kind: 'edges',
    pieces: MIDDLE_EDGES,
    solve: solvePieceByPiece(MIDDLE_EDGES, isEdgeSolved, fromAnySide(EDGE_TO_RIGHT, EDGE_TO_LEFT)),
  },
  {
    name: 'Top cross',
    description: `Flip the top edges with ${FLIP_EDGES} until their top colour makes a cross.`,
    kind: 'edges',
    pieces: TOP,
    solve: solveWholeTop(isEdgeOriented, fromTheFront(FLIP_EDGES)),
  },
  {
    name: 'Top face',
    description: `Twist the top corners with ${SUNE} until the top is all one colour.`,
    kind: 'corners',
    pieces: TOP,
    solve: solveWholeTop(isCornerOriented, fromTheFront(SUNE)),
  },
  {
    name: 'Top corners',
    description: `Cycle three top corners with ${CYCLE_CORNERS} until all four match the sides.`,
    kind: 'corners',
    pieces: TOP,
    solve: solveWholeTop(isCornerSolved, fromTheFront(CYCLE_CORNERS)),
  },
  {
    name: 'Top edges',
    description: `Cycle three top edges with ${CYCLE_EDGES} or ${CYCLE_EDGES_BACK} to finish the cube.`,
    kind: 'edges',
    pieces: TOP,
    solve: solveWholeTop(
      (cubies, slot) => isEdgeSolved(cubies, slot) && isCornerSolved(cubies, slot),
      fromTheFront(CYCLE_EDGES, CYCLE_EDGES_BACK),
    ),
  },
];
