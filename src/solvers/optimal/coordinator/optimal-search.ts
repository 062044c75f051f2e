/** Iterative deepening for one solve: first on the starter table, then on a stored tier. */

import type { Dispatcher, SolveRequest } from '../../../core/coordinator.js';
import { CubeError, isAbort, type ErrorCode } from '../../../core/errors.js';
import type { Progress } from '../../../core/solution.js';
import type { Cube } from '../../../puzzles/cube/cube.js';
import { cubiesOf, type Cubies } from '../../../puzzles/cube/cubies.js';
import { writeTurns } from '../../shared/face-turns.js';
import { DepthSearch, prefixLength } from './depth-search.js';
import { plansFor, STARTER_PLAN, type Plan } from './plans.js';
import { shortestSolution, type SearchBounds } from './search-bounds.js';
import type { SearchWorker } from './search-worker.js';
import { firstRunningPlan, withWorkerGroup, type GroupClient } from './worker-group.js';

/** The deepest search that is quick on the starter table. */
const STARTER_DEPTH = 14;
/** Up to this depth, the smallest tier finishes before a larger one could be loaded. */
const SHORT_SEARCH_DEPTH = 16;
const SHORT_SEARCH_MS = 30_000;
/**
 * The two-phase solver runs this long before a tier is chosen, so that an easy position gets a
 * small one. A shorter run is not worth starting.
 */
const MIN_TWO_PHASE_MS = 400;
/**
 * The two-phase solver's time before each depth, as a fraction of the time that the previous depth
 * took. Each depth takes about 13 times as long as the one before.
 */
const TWO_PHASE_TIME_FRACTION = 0.3;
const TWO_PHASE_TIMEOUT_FACTOR = 3;

/** Errors after which the next plan may still succeed. */
const RECOVERABLE_ERRORS: readonly ErrorCode[] = ['tables', 'out-of-memory', 'worker'];

export class OptimalSearch {
  readonly #cube: Cube;
  readonly #cubies: Cubies;
  readonly #request: SolveRequest;
  readonly #bounds: SearchBounds;
  readonly #client: GroupClient;
  readonly #dispatcher: Dispatcher;
  #previousDepth: DepthSearch | undefined;

  constructor(
    cube: Cube,
    request: SolveRequest,
    bounds: SearchBounds,
    client: GroupClient,
    dispatcher: Dispatcher,
  ) {
    this.#cube = cube;
    this.#cubies = cubiesOf(cube.stickers);
    this.#request = request;
    this.#bounds = bounds;
    this.#client = client;
    this.#dispatcher = dispatcher;
  }

  /** Rejects with `AbortError` once `bounds.signal` aborts a search in progress. */
  async run(): Promise<void> {
    await Promise.all([
      // Twice, in case the first worker crashes.
      this.#deepen([STARTER_PLAN, STARTER_PLAN], STARTER_DEPTH),
      this.#runTwoPhase(MIN_TWO_PHASE_MS, this.#bounds.signal),
    ]);
    const { timeMs = Infinity, maxLength = Infinity } = this.#request;
    const deepest = Math.min(this.#bounds.best.length - 1, maxLength);
    const isShortSearch = deepest <= SHORT_SEARCH_DEPTH || timeMs < SHORT_SEARCH_MS;
    await this.#deepen(
      plansFor(this.#client.budget, isShortSearch, this.#request.tablesUrl),
      Infinity,
    );
  }

  /** Searches up to `lastDepth`. If a plan fails, the next resumes from the depth it reached. */
  async #deepen(plans: readonly Plan[], lastDepth: number): Promise<void> {
    const bounds = this.#bounds;
    const isDone = (): boolean => bounds.signal.aborted || bounds.depth >= lastDepth;
    const work = async (workers: SearchWorker[]): Promise<void> => {
      while (!isDone()) await this.#searchDepth(workers, bounds.depth + 1);
    };
    // Try the running workers first: starting others would evict them, and their table may not be
    // cached.
    const firstGenerating = plans.findIndex(({ upTo }) => upTo !== 'cache' && upTo !== 'host');
    const running = firstRunningPlan(plans.slice(0, firstGenerating + 1), this.#client);
    const attempts = running ? [running, ...plans] : plans;
    for (const [index, plan] of attempts.entries()) {
      if (isDone()) return;
      try {
        await withWorkerGroup(plan, this.#client, work);
      } catch (error) {
        const isRecoverable = error instanceof CubeError && RECOVERABLE_ERRORS.includes(error.code);
        if (!isRecoverable || index === attempts.length - 1) throw error;
      }
    }
  }

  async #searchDepth(workers: SearchWorker[], depth: number): Promise<void> {
    const bounds = this.#bounds;
    const search = new DepthSearch(
      this.#cubies,
      depth,
      await this.#prefixesFor(workers[0], depth),
      workers.length,
    );
    const twoPhaseMs = (this.#previousDepth?.workMs ?? 0) * TWO_PHASE_TIME_FRACTION;
    const controller = new AbortController();
    const stop = (): void => controller.abort();
    const onBatch = (): void => {
      if (search.isFinished) stop();
      else bounds.report({ phase: 'search', fraction: search.fraction });
    };
    bounds.signal.throwIfAborted();
    bounds.signal.addEventListener('abort', stop);
    try {
      const runs = workers.map(async (worker, at) => {
        // The first worker waits while the two-phase solver runs, to leave it a core.
        if (at === 0) await this.#runTwoPhase(twoPhaseMs, controller.signal);
        await search.runOn(worker, controller.signal, onBatch);
      });
      await Promise.all(runs);
    } catch (error) {
      if (!isAbort(error) || !search.isFinished) throw error;
    } finally {
      bounds.signal.removeEventListener('abort', stop);
      stop();
    }
    this.#previousDepth = search;
    if (search.solution) bounds.offer(shortestSolution(writeTurns(search.solution), depth));
    else bounds.ruleOut(depth);
  }

  async #prefixesFor(worker: SearchWorker, depth: number): Promise<Uint32Array> {
    const length = prefixLength(depth);
    const previous = this.#previousDepth;
    if (previous && length === prefixLength(depth - 1)) return previous.prefixesByPriority();
    return worker.call(
      'listPrefixes',
      { cubies: this.#cubies, length },
      { signal: this.#bounds.signal },
    );
  }

  /**
   * Lowers the upper bound with the two-phase solver. It proves nothing, but often finds a shortest
   * solution far sooner, which saves searching the last and longest depth.
   */
  async #runTwoPhase(timeMs: number, signal: AbortSignal): Promise<void> {
    if (timeMs < MIN_TWO_PHASE_MS || signal.aborted) return;
    const { tablesUrl, workerUrl } = this.#request;
    const onProgress = ({ best }: Progress): void => best && this.#bounds.offer(best);
    // Other solves may hold every worker, so the wait for one is limited too.
    const controller = new AbortController();
    const stop = (): void => controller.abort();
    const timer = setTimeout(stop, TWO_PHASE_TIMEOUT_FACTOR * timeMs);
    signal.addEventListener('abort', stop);
    const request = { tablesUrl, workerUrl, timeMs, signal: controller.signal, onProgress };
    // A failure is ignored: the optimal search finds the answer without it.
    const found = await this.#dispatcher
      .solveWith('two-phase', this.#cube, request)
      .catch(() => undefined);
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
    if (found) this.#bounds.offer(found);
  }
}
