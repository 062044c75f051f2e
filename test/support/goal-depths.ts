import { readGoal } from '../../src/puzzles/shared/goal.js';
import { distanceTable } from '../../src/search/distance-table.js';
import { listPart } from '../../src/search/goal/part.js';
import { cube3 } from '../../src/solvers/shared/method.js';
import { depthCounts } from './depth-counts.js';
import { testJob } from './job.js';

/** How many states of a 3x3's goal lie at each depth, by one table over all that the search follows. */
export async function goalDepthCounts(goal: string, moveSet = 'U R F D L B'): Promise<number[]> {
  const job = testJob();
  const { turnSet } = cube3().turnsOf(moveSet);
  const requirements = cube3().requirementsOf(readGoal(cube3().model, goal).classes);
  const half = Math.ceil(requirements.filter(isMoved).length / 2);
  const [rows, columns] = await Promise.all(
    [[0, half], [half]].map((ends) =>
      listPart(requirements.filter(isMoved).slice(...ends), turnSet, [], job),
    ),
  );
  const [width, moveCount] = [columns.states.size, turnSet.turns.length];
  const next = (state, move) => {
    const row = Math.floor(state / width);
    const column = columns.moves[(state - row * width) * moveCount + move];
    return rows.moves[row * moveCount + move] * width + column;
  };
  const graph = { size: rows.states.size * width, moveCount, goals: [0], next };
  return depthCounts(await distanceTable(graph, job));

  function isMoved({ places }) {
    return turnSet.turns.some((turn) => turn[places[0]] !== places[0]);
  }
}
