import type { Coordinator } from '../core/coordinator.js';
import { readChoice } from '../core/options.js';
import type { Model } from '../core/puzzle.js';
import type { PuzzleId } from './puzzles.js';

export interface StrategyDescriptor<Name extends string = string> {
  /** Its folder in `solvers/`. */
  readonly id: string;
  /** What a caller asks for. Left out for a method that only `auto` picks. */
  readonly name?: Name;
  readonly puzzle: PuzzleId;
  readonly sizes?: readonly [least: number, most: number];
  /** The worker's script is a lazy module of its own, so that no bundler needs settings for it. */
  readonly loadWorker: () => Promise<{ default: string }>;
  /** For a strategy that runs several workers itself. */
  readonly loadCoordinator?: () => Promise<{ coordinate: Coordinator }>;
  /** The id of the strategy that stands in when this one's tables cannot be had. */
  readonly fallback?: string;
}

/** Keeps the name in the type, and the modules' own types out of the published declarations. */
const describeStrategy = <Name extends string = never>(
  strategy: StrategyDescriptor<Name>,
): StrategyDescriptor<NoInfer<Name>> => strategy;

/** Every strategy. The first that fits a puzzle is its `auto`, and makes its random states. */
export const STRATEGIES = [
  describeStrategy({
    id: 'two-phase',
    name: 'two-phase',
    puzzle: 'cube',
    sizes: [3, 3],
    loadWorker: () => import('../solvers/two-phase/worker.ts?worker-source'),
  }),
  describeStrategy({
    id: 'thistlethwaite',
    name: 'thistlethwaite',
    puzzle: 'cube',
    sizes: [3, 3],
    loadWorker: () => import('../solvers/thistlethwaite/worker.ts?worker-source'),
  }),
  describeStrategy({
    id: 'optimal',
    name: 'optimal',
    puzzle: 'cube',
    sizes: [3, 3],
    loadWorker: () => import('../solvers/optimal/worker.ts?worker-source'),
    loadCoordinator: () => import('../solvers/optimal/index.js'),
  }),
  describeStrategy({
    id: 'pocket',
    name: 'optimal',
    puzzle: 'cube',
    sizes: [2, 2],
    loadWorker: () => import('../solvers/pocket/worker.ts?worker-source'),
  }),
  describeStrategy({
    id: 'three-phase',
    puzzle: 'cube',
    sizes: [4, 4],
    loadWorker: () => import('../solvers/three-phase/worker.ts?worker-source'),
    fallback: 'reduction',
  }),
  describeStrategy({
    id: 'reduction',
    name: 'reduction',
    puzzle: 'cube',
    sizes: [4, Infinity],
    loadWorker: () => import('../solvers/reduction/worker.ts?worker-source'),
  }),
  describeStrategy({
    id: 'beginner',
    name: 'beginner',
    puzzle: 'cube',
    sizes: [3, 3],
    loadWorker: () => import('../solvers/beginner/worker.ts?worker-source'),
  }),
  describeStrategy({
    id: 'pyraminx',
    name: 'optimal',
    puzzle: 'pyraminx',
    loadWorker: () => import('../solvers/pyraminx/worker.ts?worker-source'),
  }),
  describeStrategy({
    id: 'skewb',
    name: 'optimal',
    puzzle: 'skewb',
    loadWorker: () => import('../solvers/skewb/worker.ts?worker-source'),
  }),
  describeStrategy({
    id: 'square1',
    name: 'two-phase',
    puzzle: 'square1',
    loadWorker: () => import('../solvers/square1/worker.ts?worker-source'),
  }),
  describeStrategy({
    id: 'megaminx',
    puzzle: 'megaminx',
    loadWorker: () => import('../solvers/megaminx/worker.ts?worker-source'),
  }),
  describeStrategy({
    id: 'clock',
    puzzle: 'clock',
    loadWorker: () => import('../solvers/clock/worker.ts?worker-source'),
  }),
] as const;

export type StrategyName = 'auto' | NonNullable<(typeof STRATEGIES)[number]['name']>;

function namesOf(strategies: readonly StrategyDescriptor[]): StrategyName[] {
  return ['auto', ...new Set(strategies.flatMap(({ name }) => name ?? []))] as StrategyName[];
}

export function readStrategyName(value: unknown): StrategyName {
  const name = readChoice('strategy', value, [...namesOf(STRATEGIES), 'korf']);
  return name === 'korf' ? 'optimal' : name;
}

type PuzzleAndSize = Pick<Model, 'id' | 'size'>;

export function strategiesFor({ id, size = 0 }: PuzzleAndSize): StrategyDescriptor[] {
  return STRATEGIES.filter(
    ({ puzzle, sizes }) => puzzle === id && (!sizes || (size >= sizes[0] && size <= sizes[1])),
  );
}

export function strategyNamesFor(puzzle: PuzzleAndSize): StrategyName[] {
  return namesOf(strategiesFor(puzzle));
}
