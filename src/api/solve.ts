import type { SolveRequest } from '../core/coordinator.js';
import { abortError, CubeError } from '../core/errors.js';
import { MAX_SOLVE_SIZE, tooLarge } from '../core/limits.js';
import { modelOf, type Model, type Position } from '../core/puzzle.js';
import type { Progress, Solution } from '../core/solution.js';
import { warnOfUnknownOptions } from '../core/unknown-options.js';
import {
  readStrategyName,
  strategiesFor,
  strategyNamesFor,
  type StrategyName,
} from '../registry/strategies.js';
import { untilAborted } from '../util/abort.js';
import { dispatcher } from './dispatch.js';
import { readHosting, type HostingOptions } from './hosting.js';
import { readSearchNumbers } from './search-numbers.js';

export interface SolveOptions extends HostingOptions {
  readonly strategy?: StrategyName | 'korf' | null;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** How long to keep improving; 0 takes the first answer. `optimal` has no limit by default. */
  readonly timeMs?: number;
  /** The longest answer that will do, in the solution's metric. */
  readonly maxLength?: number;
  /** Megabytes that the solve may use in all its workers. */
  readonly maxMemory?: number | null;
  /** How many workers an optimal search may use. */
  readonly workers?: number;
}

const OPTION_NAMES: readonly (keyof SolveOptions)[] = [
  'strategy',
  'signal',
  'onProgress',
  'timeMs',
  'maxLength',
  'maxMemory',
  'workers',
  'tablesUrl',
  'workerUrl',
];

function readRequest(options: SolveOptions): SolveRequest {
  const { timeMs, maxLength, maxMemory, workers } = readSearchNumbers(options);
  const { signal, onProgress } = options;
  return { ...readHosting(options), signal, onProgress, timeMs, maxLength, maxMemory, workers };
}

function strategyIdFor(model: Model, name: StrategyName): string {
  const strategy = strategiesFor(model).find((each) => name === 'auto' || each.name === name);
  if (strategy) return strategy.id;
  const fitting = strategyNamesFor(model).join(', ');
  throw new CubeError(
    'unsupported',
    `${name} cannot solve a ${model.name}. Use one of: ${fitting}.`,
  );
}

/**
 * Solves any position from its stickers, in a worker.
 *
 * @example
 * const { moves } = await solve(Cube.solved(3).apply("R U F'"), { strategy: 'optimal' });
 * // "F U' R'"
 */
export async function solve(position: Position, options: SolveOptions = {}): Promise<Solution> {
  warnOfUnknownOptions(options, OPTION_NAMES);
  const model = modelOf(position);
  const strategy = strategyIdFor(model, readStrategyName(options.strategy));
  const request = readRequest(options);
  if ((model.size ?? 0) > MAX_SOLVE_SIZE) {
    throw tooLarge(`A ${model.name} is too large to solve`, MAX_SOLVE_SIZE);
  }
  if (request.signal?.aborted) throw abortError();
  position.validate();
  const solution = await untilAborted(
    dispatcher.solveWith(strategy, position, request),
    request.signal,
  );
  const { maxLength = Infinity } = request;
  if (solution.length <= maxLength) return solution;
  const best = solution.optimal ? 'the shortest has' : 'the best found has';
  throw new CubeError(
    'unsupported',
    `maxLength is ${maxLength}, but ${best} ${solution.length} moves.`,
    { reason: 'max-length' },
  );
}
