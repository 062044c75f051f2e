import { loadChunk } from '../core/chunk.js';
import { CubeError } from '../core/errors.js';
import type { SolveLimits } from '../core/job.js';
import type { Model, Position } from '../core/puzzle.js';
import type { Progress, Solution } from '../core/solution.js';
import type { Hosting } from './hosting.js';
import { poolOf, type ProgramName } from './programs.js';
import type { PuzzleId } from './puzzles.js';
import type { StrategyName } from './strategy-names.js';
import type { SolveInput } from './tasks.js';

/** A solve whose options have been checked. */
export interface SolveRequest extends SolveLimits, Hosting {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  readonly maxMemory?: number;
  readonly workers?: number;
}

export type Runner = (position: Position, request: SolveRequest) => Promise<Solution>;

interface StrategyRow {
  readonly puzzle: PuzzleId;
  readonly sizes?: readonly [least: number, most: number];
  /** Left out for a method that only `auto` picks. */
  readonly name?: StrategyName;
  readonly run: Runner;
}

export function inWorker(program: ProgramName): Runner {
  return async (position, { timeMs, maxLength, workerUrl, ...options }) => {
    const input: SolveInput = { state: String(position), timeMs, maxLength };
    return (await poolOf(program, workerUrl)).run('solve', input, options);
  };
}

/** The general solver stands in when the 4x4's tables cannot be had. */
const fourByFour: Runner = (position, request) =>
  inWorker('three-phase')(position, request).catch((error: unknown) => {
    const isMissing =
      error instanceof CubeError && ['tables', 'out-of-memory'].includes(error.code);
    if (!isMissing) throw error;
    return inWorker('reduction')(position, request);
  });

const onEveryCore: Runner = async (position, request) => {
  const chunk = await loadChunk('The optimal solver', () => import('./optimal/index.js'));
  return chunk.solveOptimally(position, request);
};

/** `auto` takes the first row that fits. */
const STRATEGIES: readonly StrategyRow[] = [
  { puzzle: 'cube', sizes: [2, 2], name: 'optimal', run: inWorker('pocket') },
  { puzzle: 'cube', sizes: [3, 3], name: 'two-phase', run: inWorker('two-phase') },
  { puzzle: 'cube', sizes: [3, 3], name: 'thistlethwaite', run: inWorker('thistlethwaite') },
  { puzzle: 'cube', sizes: [3, 3], name: 'optimal', run: onEveryCore },
  { puzzle: 'cube', sizes: [3, 3], name: 'beginner', run: inWorker('beginner') },
  { puzzle: 'cube', sizes: [4, 4], run: fourByFour },
  { puzzle: 'cube', sizes: [4, Infinity], name: 'reduction', run: inWorker('reduction') },
  { puzzle: 'pyraminx', name: 'optimal', run: inWorker('pyraminx') },
  { puzzle: 'skewb', name: 'optimal', run: inWorker('skewb') },
  { puzzle: 'square1', name: 'two-phase', run: inWorker('square1') },
  { puzzle: 'megaminx', run: inWorker('megaminx') },
  { puzzle: 'clock', run: inWorker('clock') },
];

function rowsFor({ id, size = 0 }: Model): StrategyRow[] {
  return STRATEGIES.filter(
    ({ puzzle, sizes }) => puzzle === id && (!sizes || (size >= sizes[0] && size <= sizes[1])),
  );
}

export function strategiesFor(model: Model): StrategyName[] {
  return ['auto', ...rowsFor(model).flatMap((row) => row.name ?? [])];
}

export function runnerFor(model: Model, name: StrategyName): Runner {
  const row = rowsFor(model).find((candidate) => name === 'auto' || candidate.name === name);
  if (row) return row.run;
  const fitting = strategiesFor(model).join(', ');
  throw new CubeError(
    'unsupported',
    `${name} cannot solve a ${model.name}. Use one of: ${fitting}.`,
  );
}
