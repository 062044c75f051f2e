/** The seven stages of the layer-by-layer method, and the algorithms that each may use. */

import type { Cubies } from '../../puzzles/cube/cubies.js';
import { captionOf, type Caption } from '../shared/stage.js';
import { fromAnySide, fromTheFront } from './algorithms.js';
import { BOTTOM_EDGES, solveCross } from './cross.js';
import { solveGreedily, type Macro } from './greedy-search.js';
import { messages } from './messages.js';

/** One stage of the method. It keeps what the earlier ones have done. */
export interface StageSpec {
  readonly caption: Caption;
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
    caption: captionOf(messages, 'beginner.cross'),
    kind: 'edges',
    pieces: BOTTOM_EDGES,
    solve: solveCross,
  },
  {
    caption: captionOf(messages, 'beginner.bottom-corners', {
      right: CORNER_FACING_RIGHT,
      front: CORNER_FACING_FRONT,
      up: CORNER_FACING_UP,
    }),
    kind: 'corners',
    pieces: BOTTOM_CORNERS,
    solve: solvePieceByPiece(
      BOTTOM_CORNERS,
      isCornerSolved,
      fromAnySide(CORNER_FACING_RIGHT, CORNER_FACING_FRONT, CORNER_FACING_UP),
    ),
  },
  {
    caption: captionOf(messages, 'beginner.middle-edges', {
      right: EDGE_TO_RIGHT,
      left: EDGE_TO_LEFT,
    }),
    kind: 'edges',
    pieces: MIDDLE_EDGES,
    solve: solvePieceByPiece(MIDDLE_EDGES, isEdgeSolved, fromAnySide(EDGE_TO_RIGHT, EDGE_TO_LEFT)),
  },
  {
    caption: captionOf(messages, 'beginner.top-cross', { moves: FLIP_EDGES }),
    kind: 'edges',
    pieces: TOP,
    solve: solveWholeTop(isEdgeOriented, fromTheFront(FLIP_EDGES)),
  },
  {
    caption: captionOf(messages, 'beginner.top-face', { moves: SUNE }),
    kind: 'corners',
    pieces: TOP,
    solve: solveWholeTop(isCornerOriented, fromTheFront(SUNE)),
  },
  {
    caption: captionOf(messages, 'beginner.top-corners', { moves: CYCLE_CORNERS }),
    kind: 'corners',
    pieces: TOP,
    solve: solveWholeTop(isCornerSolved, fromTheFront(CYCLE_CORNERS)),
  },
  {
    caption: captionOf(messages, 'beginner.top-edges', {
      moves: CYCLE_EDGES,
      back: CYCLE_EDGES_BACK,
    }),
    kind: 'edges',
    pieces: TOP,
    solve: solveWholeTop(
      (cubies, slot) => isEdgeSolved(cubies, slot) && isCornerSolved(cubies, slot),
      fromTheFront(CYCLE_EDGES, CYCLE_EDGES_BACK),
    ),
  },
];
