/** Scrambles for practising one stage or one case. */

import type { SolveRequest } from '../core/coordinator.js';
import { CubeError } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import { readAlgorithm } from '../notation/algorithm.js';
import { invertAll, simplifyAll, writeAll } from '../notation/moves.js';
import { Cube, cubeModel, playMoves } from '../puzzles/cube/cube.js';
import { faceTurn, type CubeMove } from '../puzzles/cube/move.js';
import { randomAtCase, randomAtStage } from '../puzzles/cube/random-stage.js';
import { STAGE_NAMES, stageNamed } from '../puzzles/cube/stages.js';
import type { Random } from '../util/random.js';
import { solveWhole } from './solve-whole.js';

export interface Practice {
  /** A stage, such as `pll`. All before it is solved, and the rest is uniformly random. */
  readonly stage?: string | null;
  /** An algorithm. The scramble gives what it solves, with random turns of U before and after. */
  readonly case?: string | null;
}

/** By size: a scramble this long looks like any other, whatever its case. */
const LEAST_LENGTHS: Readonly<Partial<Record<number, number>>> = { 2: 11, 3: 18 };
const LEAST_PADDING = 2;

function drawPosition(random: Random, size: number, { stage, case: algorithm }: Practice): Cube {
  if (stage == null) {
    if (typeof algorithm === 'string' && algorithm.trim()) {
      return randomAtCase(random, size, algorithm);
    }
    throw invalidOption('case', algorithm, 'an algorithm');
  }
  if (algorithm != null) throw invalidOption('case', algorithm, 'left out with a stage');
  const name = typeof stage === 'string' && stageNamed(stage);
  if (!name) throw invalidOption('stage', stage, `one of ${STAGE_NAMES.join(', ')}`);
  return randomAtStage(random, size, name);
}

/** Turns of U, R and F, which leave alone the corner that a 2x2 is held by. */
function randomTurns(random: Random, count: number): CubeMove[] {
  let face = random(3);
  return Array.from({ length: count }, () =>
    faceTurn((face = (face + 1 + random(2)) % 3), 1 + random(3)),
  );
}

/**
 * A short solution, played backwards, would give the answer away. So the scramble starts and ends
 * with random turns, and the solver finds the way between them.
 */
export async function scrambleForPractice(
  random: Random,
  size: number | undefined,
  practice: Practice,
  request: SolveRequest,
): Promise<string> {
  const leastLength = LEAST_LENGTHS[size ?? 0];
  if (size === undefined || leastLength === undefined) {
    throw new CubeError(
      'unsupported',
      'Only a 2x2 or a 3x3 can be scrambled to a stage or a case.',
    );
  }
  const { syntax } = cubeModel(size);
  // With no time to improve, an answer depends on the cube alone, so that seeds repeat.
  const movesTo = async (cube: Cube): Promise<CubeMove[]> => {
    const { moves } = await solveWhole(cube, 'auto', { ...request, timeMs: 0 });
    return invertAll(syntax, readAlgorithm(syntax, moves).moves);
  };
  const direct = await movesTo(drawPosition(random, size, practice));
  for (let padding = LEAST_PADDING; ; padding++) {
    const [before, after] = [randomTurns(random, padding), randomTurns(random, padding)];
    const inner = [...invertAll(syntax, before), ...direct, ...invertAll(syntax, after)];
    const between = await movesTo(playMoves(Cube.solved(size), inner));
    const moves = simplifyAll(syntax, [...before, ...between, ...after]);
    if (moves.length >= leastLength) return writeAll(syntax, moves);
  }
}
