/** The strategies' code. It is apart from their names so that the element's entry leaves it out. */

import type { Coordinator } from '../core/coordinator.js';
import type { Stage } from '../core/solution.js';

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

/** By the id of its strategy. */
export const SOLVERS: Readonly<Record<string, SolverDescriptor>> = {
  'two-phase': { loadWorker: () => import('../solvers/two-phase/worker.ts?worker-source') },
  thistlethwaite: { loadWorker: () => import('../solvers/thistlethwaite/worker.ts?worker-source') },
  optimal: {
    loadWorker: () => import('../solvers/optimal/worker.ts?worker-source'),
    loadCoordinator: () => import('../solvers/optimal/index.js'),
  },
  pocket: { loadWorker: () => import('../solvers/pocket/worker.ts?worker-source') },
  'three-phase': {
    loadWorker: () => import('../solvers/three-phase/worker.ts?worker-source'),
    fallback: 'reduction',
  },
  reduction: { loadWorker: () => import('../solvers/reduction/worker.ts?worker-source') },
  phased: { loadWorker: () => import('../solvers/phased/worker.ts?worker-source') },
  goal: { loadWorker: () => import('../solvers/goal/worker.ts?worker-source') },
  beginner: {
    loadWorker: () => import('../solvers/beginner/worker.ts?worker-source'),
    loadGuiding: () => import('../solvers/beginner/rotations.js'),
  },
  cfop: { loadWorker: () => import('../solvers/cfop/worker.ts?worker-source') },
  roux: { loadWorker: () => import('../solvers/roux/worker.ts?worker-source') },
  pyraminx: { loadWorker: () => import('../solvers/pyraminx/worker.ts?worker-source') },
  skewb: { loadWorker: () => import('../solvers/skewb/worker.ts?worker-source') },
  square1: { loadWorker: () => import('../solvers/square1/worker.ts?worker-source') },
  megaminx: { loadWorker: () => import('../solvers/megaminx/worker.ts?worker-source') },
  clock: { loadWorker: () => import('../solvers/clock/worker.ts?worker-source') },
  fto: { loadWorker: () => import('../solvers/fto/worker.ts?worker-source') },
};
