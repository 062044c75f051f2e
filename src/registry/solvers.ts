/** The strategies' code. It is apart from their names so that the element's entry leaves it out. */

import type { Coordinator } from '../core/coordinator.js';
import type { Stage } from '../core/solution.js';
import workers from '../solvers?workers';

interface SolverDescriptor {
  /** The worker's script is a lazy module of its own, so that no bundler needs settings for it. */
  readonly loadWorker: () => Promise<{ default: string }>;
  /** For a strategy that runs several workers itself. */
  readonly loadCoordinator?: () => Promise<{ coordinate: Coordinator }>;
  /** For a method that a person does with rotations, which `solve` never returns. */
  readonly loadGuiding?: () => Promise<{ withRotations: (stages: readonly Stage[]) => Stage[] }>;
  /** The id of the strategy that stands in when this one's tables cannot be had. */
  readonly fallback?: string;
}

/** What a few solvers have besides a worker. */
const EXTRAS: Readonly<Record<string, Omit<SolverDescriptor, 'loadWorker'>>> = {
  optimal: { loadCoordinator: () => import('../solvers/optimal/index.js') },
  'three-phase': { fallback: 'reduction' },
  beginner: { loadGuiding: () => import('../solvers/beginner/rotations.js') },
};

/** By the name of its folder, which is the id of its strategy. */
export const SOLVERS: Readonly<Record<string, SolverDescriptor>> = Object.fromEntries(
  Object.entries(workers).map(([id, loadWorker]) => [id, { loadWorker, ...EXTRAS[id] }]),
);
