/** The calling thread's side of a solve. The worker's side is in `job.ts`. */

import type { SolveLimits } from './job.js';
import type { Position } from './puzzle.js';
import type { Progress, Solution } from './solution.js';

/** Where tables and the worker's script are, as absolute addresses. */
export interface Hosting {
  readonly tablesUrl?: string;
  readonly workerUrl?: string;
}

/** A solve whose options have been checked. */
export interface SolveRequest extends SolveLimits, Hosting {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  readonly maxMemory?: number;
  readonly workers?: number;
}

export type Script = { readonly source: string } | { readonly url: string };

/** Reaches any strategy's worker, by the strategy's id. */
export interface Dispatcher {
  scriptOf(strategy: string, workerUrl?: string): Promise<Script>;
  solveWith(strategy: string, position: Position, request: SolveRequest): Promise<Solution>;
}

/** Solves with several workers. It runs on the caller's thread, and only passes messages. */
export type Coordinator = (
  position: Position,
  request: SolveRequest,
  dispatcher: Dispatcher,
) => Promise<Solution>;
