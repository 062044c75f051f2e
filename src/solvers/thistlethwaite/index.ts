/** Thistlethwaite's method: four nested subgroups, each reached by following a distance table. */

import { CubeError } from '../../core/errors.js';
import type { Solver } from '../../core/job.js';
import { solutionOf, type Stage } from '../../core/solution.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { cubiesOf, FACE_TURN_CUBIES, multiply, type Cubies } from '../../puzzles/cube/cubies.js';
import {
  playTurns,
  simplifyTurns,
  startOfSuffix,
  turnsIn,
  writeTurns,
} from '../shared/face-turns.js';
import { shallowTurns } from './shallow-search.js';
import { STAGES, stateOf, type StageSpec } from './stages.js';
import { loadDistances } from './tables.js';

/** With exact distances there is no search: some turn always leads one step nearer. */
function solveStage(stage: StageSpec, distances: Uint8Array, start: Cubies): number[] {
  const choices = turnsIn(stage.turns);
  const turns: number[] = [];
  let cubies = start;
  for (let remaining = distances[stateOf(stage, cubies)]; remaining > 0; remaining--) {
    const after = (turn: number): Cubies => multiply(cubies, FACE_TURN_CUBIES[turn]);
    const turn = choices.find((choice) => distances[stateOf(stage, after(choice))] < remaining);
    if (turn === undefined) throw new CubeError('unsolvable', 'No turns solve this cube.');
    turns.push(turn);
    cubies = after(turn);
  }
  return turns;
}

function solveStages(start: Cubies, distances: readonly Uint8Array[]): number[] {
  let cubies = start;
  return STAGES.flatMap((stage, at) => {
    const turns = solveStage(stage, distances[at], cubies);
    cubies = playTurns(cubies, turns);
    return turns;
  });
}

/** A stage starts where only its turns remain, however the turns were found or joined. */
function stagesOf(turns: readonly number[]): Stage[] {
  const starts = STAGES.map((stage) => startOfSuffix(turns, stage.turns));
  return STAGES.map(({ caption }, at) => ({
    ...caption,
    moves: writeTurns(turns.slice(starts[at], starts.at(at + 1))),
  }));
}

/** At most 7 + 10 + 13 + 15 = 45 turns. */
export const solveThistlethwaite: Solver<Cube> = async (cube, _limits, job) => {
  const cubies = cubiesOf(cube.stickers);
  const distances = await loadDistances(job);
  const shortest = shallowTurns(cubies, (each) => distances[0][stateOf(STAGES[0], each)]);
  const turns = shortest ?? simplifyTurns(solveStages(cubies, distances));
  return solutionOf({
    length: turns.length,
    metric: 'face',
    optimal: shortest !== undefined,
    strategy: 'thistlethwaite',
    stages: stagesOf(turns),
  });
};
