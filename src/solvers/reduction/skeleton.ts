/**
 * Decides which colour goes on which face, and finds the skeleton: the turns among which all others
 * are inserted.
 */

import type { Job } from '../../core/job.js';
import { Cube, playMoves } from '../../puzzles/cube/cube.js';
import { FACES } from '../../puzzles/cube/faces.js';
import { fixedCentres } from '../../puzzles/cube/orbits.js';
import { orientationWith, relabel, type Orientation } from '../../puzzles/cube/orientations.js';
import { rotationsOf } from '../../puzzles/cube/rotations.js';
import { relativeColors } from '../../puzzles/shared/relative.js';
import { sum } from '../../util/numbers.js';
import { insertTurns, lengthOf, playTurns, type AxisTurn } from './axis-turn.js';
import { solveEmbedded3x3 } from './embedded-3x3.js';
import { reduceMismatches } from './mismatches.js';

/** Roughly what the rest of the method spends on a sticker that is out of place. */
const MOVES_PER_STICKER = 0.7;

export interface Skeleton {
  /** The cube to solve, with each colour named after the face where it will end. */
  readonly cube: Cube;
  /** Turns that solve its corners and any middle edges. */
  readonly turns: readonly AxisTurn[];
  /** The colours that the centres should end with, if not those of their faces. */
  readonly wanted?: Uint8Array;
}

/** For each face, how many stickers of each colour it has. */
function colorCounts({ stickers, size }: Cube): number[][] {
  const counts = FACES.map(() => FACES.map(() => 0));
  stickers.forEach((color, sticker) => counts[Math.floor(sticker / size ** 2)][color]++);
  return counts;
}

/** Fixed centres decide on an odd cube. An even one is held so that most stickers are right. */
function targetColors(cube: Cube): Orientation {
  if (cube.size % 2 === 1) return fixedCentres(cube.size).map((at) => cube.stickers[at]);
  const counts = colorCounts(cube);
  const rightIn = (colors: Orientation): number =>
    sum(colors.map((color, face) => counts[face][color]));
  return FACES.flatMap((_, up) => FACES.map((_, front) => orientationWith(up, front)))
    .filter((colors) => colors !== undefined)
    .reduce((best, colors) => (rightIn(colors) > rightIn(best) ? colors : best));
}

async function skeletonWith(
  given: Cube,
  opening: readonly AxisTurn[],
  job: Job,
): Promise<Skeleton> {
  const cube = new Cube(relabel(given.stickers, targetColors(playTurns(given, opening))));
  const turns = await solveEmbedded3x3(playTurns(cube, opening), job);
  insertTurns(turns, 0, opening);
  return { cube, turns };
}

function estimatedLength({ cube, turns }: Skeleton): number {
  const right = sum(colorCounts(playTurns(cube, turns)).map((counts, face) => counts[face]));
  return lengthOf(turns) + MOVES_PER_STICKER * (cube.stickers.length - right);
}

export async function findSkeleton(cube: Cube, job: Job): Promise<Skeleton> {
  const plain = await skeletonWith(cube, [], job);
  const opening = await reduceMismatches(cube, job);
  if (opening.length === 0) return plain;
  const withOpening = await skeletonWith(cube, opening, job);
  return estimatedLength(withOpening) < estimatedLength(plain) ? withOpening : plain;
}

/**
 * For going to another valid cube. Corners and edges are renamed after their places in it. Centres
 * look alike, so they cannot be: each place wants the target's colour instead.
 */
export async function findSkeletonTo(given: Cube, target: Cube, job: Job): Promise<Skeleton> {
  const { size } = given;
  const fixed = size % 2 === 1 ? fixedCentres(size) : [];
  const rightIn = ({ stickers }: Cube): number =>
    stickers.filter((color, at) => color === given.stickers[at]).length;
  const held = rotationsOf(size)
    .map((rotation) => playMoves(target, rotation))
    .filter(({ stickers }) => fixed.every((at) => stickers[at] === given.stickers[at]))
    .reduce((best, each) => (rightIn(each) > rightIn(best) ? each : best));
  const colors = relativeColors(given, held) as Uint8Array;
  fixed.forEach((at, face) => (colors[at] = face));
  const cube = new Cube(colors);
  return { cube, turns: await solveEmbedded3x3(cube, job), wanted: held.stickers };
}
