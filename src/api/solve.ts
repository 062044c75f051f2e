import type { SolveRequest } from '../core/coordinator.js';
import { CubeError } from '../core/errors.js';
import { HOLDS, type Hold } from '../core/goal.js';
import { MAX_SOLVE_SIZE, tooLarge } from '../core/limits.js';
import { readChoice } from '../core/options.js';
import { modelOf, type Position } from '../core/puzzle.js';
import type { Progress, Solution } from '../core/solution.js';
import { warnOfUnknownOptions } from '../core/unknown-options.js';
import { readStrategyName, type StrategyName } from '../registry/strategies.js';
import { LazyModule } from '../util/lazy.js';
import { runCall } from './call.js';
import { readHosting, type HostingOptions } from './hosting.js';
import { readSearchNumbers } from './search-numbers.js';
import type { Aim } from './solve-to-goal.js';
import { solveWhole, strategyIdFor } from './solve-whole.js';

export interface SolveOptions extends HostingOptions {
  readonly strategy?: StrategyName | 'korf' | null;
  /** A stage, such as `cross`, or the pieces to solve: `UF UFR:placed`. By default, every piece. */
  readonly goal?: string | null;
  /** The position to go to, in which `?` is any colour. The goal is judged against it. */
  readonly target?: Position | string | null;
  /** The only moves to use, such as `R U M r`. Each of their turns counts one. */
  readonly moveSet?: string | null;
  /** `any` tries every way of holding the puzzle. The answer then starts with a rotation. */
  readonly hold?: Hold | null;
  /** How many answers to find, shortest first. All but the first are its `alternatives`. */
  readonly count?: number;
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
  'goal',
  'target',
  'moveSet',
  'hold',
  'count',
  'signal',
  'onProgress',
  'timeMs',
  'maxLength',
  'maxMemory',
  'workers',
  'tablesUrl',
  'workerUrl',
];

const MAX_COUNT = 1000;

const aimsModule = new LazyModule('The goal solver', () => import('./solve-to-target.js'));

function readRequest(options: SolveOptions): SolveRequest {
  const { timeMs, maxLength, maxMemory, workers } = readSearchNumbers(options);
  const hold = readChoice('hold', options.hold, HOLDS);
  return { ...readHosting(options), timeMs, maxLength, maxMemory, workers, hold };
}

function readAim(options: SolveOptions): Aim {
  const { count } = readSearchNumbers(options);
  if ((count ?? 1) > MAX_COUNT) throw tooLarge('count asks for too many answers', MAX_COUNT);
  return {
    strategy: readStrategyName(options.strategy),
    goal: options.goal ?? undefined,
    moveSet: options.moveSet?.toString(),
    count,
  };
}

async function findSolution(
  position: Position,
  target: unknown,
  aim: Aim,
  request: SolveRequest,
): Promise<Solution> {
  if ((target ?? aim.goal ?? aim.moveSet ?? aim.count) === undefined) {
    position.validate();
    return solveWhole(position, aim.strategy, request);
  }
  const { solveTo } = await aimsModule.load();
  const { alternatives = [], ...best } = await solveTo(position, target, aim, request);
  return aim.count === undefined ? best : { ...best, alternatives };
}

/**
 * Solves any position from its stickers, in a worker.
 *
 * @example
 * const { moves } = await solve(Cube.solved(3).apply("R U F'"), { strategy: 'optimal' });
 * // "F U' R'"
 *
 * @example
 * const best = await solve(position, { goal: 'cross', hold: 'any', count: 5 });
 */
export async function solve(position: Position, options: SolveOptions = {}): Promise<Solution> {
  warnOfUnknownOptions(options, OPTION_NAMES);
  const model = modelOf(position);
  const aim = readAim(options);
  strategyIdFor(model, aim.strategy);
  const request = readRequest(options);
  if ((model.size ?? 0) > MAX_SOLVE_SIZE) {
    throw tooLarge(`A ${model.name} is too large to solve`, MAX_SOLVE_SIZE);
  }
  const solution = await runCall(options, (controls) =>
    findSolution(position, options.target, aim, { ...request, ...controls }),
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
