/**
 * Groups of workers that hold one table. Every solve on the page shares them, and a group is
 * terminated once it has been idle for a while.
 */

import type { Hosting, Script } from '../../../core/coordinator.js';
import type { Progress } from '../../../core/solution.js';
import { untilAborted } from '../../../util/abort.js';
import { backgroundTimer, IDLE_MS, type Timer } from '../../../workers/pool.js';
import { bytesFor, type Plan, type ResourceBudget } from './plans.js';
import type { SearchWorker } from './search-worker.js';
import { TableDistributor } from './table-distributor.js';

/** A solve that uses a group. */
export interface GroupClient extends Hosting {
  readonly script: Script;
  readonly budget: ResourceBudget;
  readonly signal: AbortSignal;
  report(progress: Progress): void;
}

const groups = new Set<WorkerGroup>();

class WorkerGroup {
  readonly #plan: Plan;
  readonly #hosting: Hosting;
  readonly #distributor: TableDistributor;
  readonly #ready: Promise<void>;
  readonly #clients = new Set<GroupClient>();
  readonly #lifetime = new AbortController();
  #isReady = false;
  #idleTimer: Timer | undefined;

  constructor(plan: Plan, { script, tablesUrl, workerUrl }: GroupClient) {
    this.#plan = plan;
    this.#hosting = { tablesUrl, workerUrl };
    this.#distributor = new TableDistributor(plan, script, {
      signal: this.#lifetime.signal,
      report: (progress) => {
        if (plan.upTo) for (const client of this.#clients) client.report(progress);
      },
    });
    this.#ready = this.#distributor.distribute(tablesUrl).then(
      () => void (this.#isReady = true),
      (error: unknown) => {
        this.terminate();
        throw error;
      },
    );
    groups.add(this);
  }

  get isIdle(): boolean {
    return this.#clients.size === 0;
  }

  /** Whether this group would serve the client as well as a new one on the `wanted` plan. */
  canServe(wanted: Plan, { budget, tablesUrl, workerUrl }: GroupClient): boolean {
    const plan = this.#plan;
    if (workerUrl !== this.#hosting.workerUrl || bytesFor(plan) > budget.maxBytes) return false;
    if (!this.#distributor.workers.every((worker) => worker.isAlive)) return false;
    if (!this.#isReady) {
      const isSameSource = plan.upTo === wanted.upTo && tablesUrl === this.#hosting.tablesUrl;
      return plan.tier === wanted.tier && isSameSource;
    }
    if (plan.tier.relativeSpeed < wanted.tier.relativeSpeed) return false;
    if (this.isIdle) return plan.workerCount >= wanted.workerCount;
    // A busy group with a stored tier does not take starter searches: they would wait longer behind
    // its batches than they take on the starter table.
    return wanted.upTo !== undefined || plan.tier === wanted.tier;
  }

  async serve(
    client: GroupClient,
    work: (workers: SearchWorker[]) => Promise<void>,
  ): Promise<void> {
    clearTimeout(this.#idleTimer);
    this.#clients.add(client);
    try {
      await untilAborted(this.#ready, client.signal);
      await work(this.#distributor.workers.slice(0, client.budget.maxWorkers));
    } finally {
      this.#clients.delete(client);
      if (this.isIdle) this.#scheduleTermination();
    }
  }

  #scheduleTermination(): void {
    if (this.#isReady) this.#idleTimer = backgroundTimer(() => this.terminate(), IDLE_MS);
    else this.terminate();
  }

  terminate(): void {
    clearTimeout(this.#idleTimer);
    groups.delete(this);
    this.#lifetime.abort();
    this.#distributor.terminate();
  }
}

/**
 * Runs `work` on a running group that can serve the plan, or else on a new one. Idle groups are
 * terminated before a new one starts, to free their memory.
 */
export function withWorkerGroup(
  plan: Plan,
  client: GroupClient,
  work: (workers: SearchWorker[]) => Promise<void>,
): Promise<void> {
  const suitable = [...groups].find((group) => group.canServe(plan, client));
  if (suitable) return suitable.serve(client, work);
  for (const group of groups) if (group.isIdle) group.terminate();
  return new WorkerGroup(plan, client).serve(client, work);
}

/** The first of these plans that a running group can serve. */
export function firstRunningPlan(plans: readonly Plan[], client: GroupClient): Plan | undefined {
  return plans.find((plan) => [...groups].some((group) => group.canServe(plan, client)));
}
