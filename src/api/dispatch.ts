/** Sends a task to the workers of the strategy that is to do it. */

import type { Dispatcher, Script, SolveRequest } from '../core/coordinator.js';
import { CubeError } from '../core/errors.js';
import { modelOf, type Position } from '../core/puzzle.js';
import type { Solution } from '../core/solution.js';
import { SOLVERS } from '../registry/solvers.js';
import { LazyModule } from '../util/lazy.js';
import { Pool, type RunOptions } from '../workers/pool.js';
import type { GoalTasks, SolverTasks } from '../workers/tasks.js';

/** A solve with more time than this, or of a larger cube, is a long task. */
const LONG_TIME_MS = 1000;
const LONG_SIZE = 20;

async function scriptOf(id: string, workerUrl?: string): Promise<Script> {
  if (workerUrl) return { url: workerUrl };
  const worker = new LazyModule(`The ${id} solver`, SOLVERS[id].loadWorker);
  return { source: (await worker.load()).default };
}

const pools = new Map<string, Pool<SolverTasks & GoalTasks>>();

export async function poolOf(
  id: string,
  workerUrl?: string,
): Promise<Pool<SolverTasks & GoalTasks>> {
  const key = `${id} ${workerUrl ?? ''}`;
  const known = pools.get(key);
  if (known) return known;
  const script = await scriptOf(id, workerUrl);
  // A concurrent caller may have created the pool during the await.
  const pool = pools.get(key) ?? new Pool(id, script);
  pools.set(key, pool);
  return pool;
}

/** What the queue needs to know, to keep short solves from waiting for long ones. */
function effortOf(position: Position, { timeMs, maxLength }: SolveRequest): RunOptions {
  const { size = 0 } = modelOf(position);
  return {
    isLong: (timeMs ?? 0) > LONG_TIME_MS || maxLength !== undefined || size > LONG_SIZE,
    variant: [timeMs, maxLength].join(),
  };
}

async function solveWith(id: string, position: Position, request: SolveRequest): Promise<Solution> {
  const { loadCoordinator, fallback } = SOLVERS[id];
  if (loadCoordinator) {
    const { coordinate } = await new LazyModule(`The ${id} solver`, loadCoordinator).load();
    return coordinate(position, request, dispatcher);
  }
  const { timeMs, maxLength, hold, workerUrl, ...options } = request;
  const pool = await poolOf(id, workerUrl);
  try {
    return await pool.run(
      'solve',
      { state: String(position), timeMs, maxLength, hold },
      { ...options, ...effortOf(position, request) },
    );
  } catch (error) {
    const lacksTables =
      error instanceof CubeError && ['tables', 'out-of-memory'].includes(error.code);
    if (fallback && lacksTables) return solveWith(fallback, position, request);
    throw error;
  }
}

export const dispatcher: Dispatcher = { scriptOf, solveWith };
