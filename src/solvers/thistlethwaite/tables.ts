import type { Job } from '../../core/job.js';
import type { TableSpec } from '../../core/table.js';
import type { TaskContext } from '../../core/task.js';
import { FACE_TURN_CUBIES, multiply, SOLVED_CUBIES } from '../../puzzles/cube/cubies.js';
import { distanceTable, type StateGraph } from '../../search/distance-table.js';
import { moveTable } from '../../search/move-table.js';
import { sum } from '../../util/numbers.js';
import { turnsIn } from '../shared/face-turns.js';
import hashes from './hashes.json' with { type: 'json' };
import { STAGES, stateCount, stateOf, type StageSpec } from './stages.js';

const SIZES = STAGES.map(stateCount);

function splitByStage(table: Uint8Array): Uint8Array[] {
  return SIZES.map((size, stage) => table.subarray(sum(SIZES.slice(0, stage))).subarray(0, size));
}

async function graphOf(stage: StageSpec, context: TaskContext): Promise<StateGraph> {
  const moves = turnsIn(stage.turns).map((turn) => FACE_TURN_CUBIES[turn]);
  const parts: { size: number; table: Uint16Array }[] = [];
  for (const coordinate of stage.coordinates) {
    parts.unshift({ size: coordinate.size, table: moveTable(coordinate, moves, multiply) });
    await context.checkpoint();
  }
  return {
    size: stateCount(stage),
    moveCount: moves.length,
    goals: [stateOf(stage, SOLVED_CUBIES)],
    next(state, move) {
      let next = 0;
      let weight = 1;
      for (const { size, table } of parts) {
        const value = Math.floor(state / weight) % size;
        next += weight * table[value * moves.length + move];
        weight *= size;
      }
      return next;
    },
  };
}

/** For each stage in turn, a byte for each state: its exact distance from the stage's goal. */
const TABLE: TableSpec = {
  name: 'thistlethwaite',
  byteLength: sum(SIZES),
  hashes: hashes.thistlethwaite,
  async generate(target, context) {
    for (const [at, part] of splitByStage(target).entries()) {
      part.set(await distanceTable(await graphOf(STAGES[at], context), context));
      context.report({ phase: 'generate', fraction: sum(SIZES.slice(0, at + 1)) / target.length });
    }
  },
};

export const TABLES: readonly TableSpec[] = [TABLE];

/** One table of distances for each stage. */
export async function loadDistances(job: Job): Promise<Uint8Array[]> {
  return splitByStage(await job.table(TABLE));
}
