/** Rewrites a 3x3 scramble so that moves can stand before and after it without merging. */

import { readAlgorithm } from '../../notation/algorithm.js';
import { invertAll, simplifyAll, writeAll } from '../../notation/moves.js';
import { cubeModel, type Cube } from '../../puzzles/cube/cube.js';
import type { CubeMove } from '../../puzzles/cube/move.js';
import { pick, type Random } from '../../util/random.js';

/** The solver may undo the turns that were put at an end. After so many tries, more are put there. */
const TRIES_PER_TURN = 8;
const AXES = ['RL', 'UD', 'FB'];
const FACE_TURNS = Array.from(AXES.join('')).flatMap((face) => [face, `${face}2`, `${face}'`]);

/** The moves that will touch the scramble, if any. */
export interface Neighbours {
  readonly before?: string;
  readonly after?: string;
}

function shareAxis(move: string | undefined, other: string | undefined): boolean {
  return AXES.some((axis) => [move, other].every((each) => each && axis.includes(each[0])));
}

function clashes(scramble: string, { before, after }: Neighbours): boolean {
  const moves = scramble.split(' ');
  return shareAxis(before, moves[0]) || shareAxis(moves.at(-1), after);
}

/** Random turns that lead away from a neighbour, each on another axis than the one before. */
function turnsAwayFrom(neighbour: string | undefined, count: number, random: Random): string[] {
  if (!neighbour || count === 0) return [];
  const turn = pick(
    random,
    FACE_TURNS.filter((each) => !shareAxis(each, neighbour)),
  );
  return [turn, ...turnsAwayFrom(turn, count - 1, random)];
}

/**
 * Moves to the same state, with neither end on its neighbour's axis. To draw another state instead
 * would make some states impossible. So the ends are given random turns that fit, and what lies
 * between them is solved afresh.
 */
export async function withFreeEnds(
  scramble: string,
  { before, after }: Neighbours,
  random: Random,
  solve: (cube: Cube) => Promise<string>,
): Promise<string> {
  const model = cubeModel(3);
  const { syntax } = model;
  const read = (text: string): readonly CubeMove[] => readAlgorithm(syntax, text).moves;
  let candidate = scramble;
  for (let tries = 1; clashes(candidate, { before, after }); tries++) {
    const count = Math.ceil(tries / TRIES_PER_TURN);
    const first = turnsAwayFrom(before, count, random).join(' ');
    const last = turnsAwayFrom(after, count, random).reverse().join(' ');
    const undone = model.play(model.solved(), [
      ...read(last),
      ...invertAll(syntax, read(scramble)),
      ...read(first),
    ]);
    const middle = await solve(undone);
    candidate = writeAll(syntax, simplifyAll(syntax, read(`${first} ${middle} ${last}`)));
  }
  return candidate;
}
