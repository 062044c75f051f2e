/** Workers that hold one table. Every caller on the page shares them, and idle ones leave. */

import type { Hosting, Script } from '../../../core/coordinator.js';
import type { Progress } from '../../../core/solution.js';
import { untilAborted } from '../../../util/abort.js';
import { backgroundTimer, IDLE_MS, type Timer } from '../../../workers/pool.js';
import type { Member } from './member.js';
import { bytesFor, type Allowance, type Plan } from './plans.js';
import { Stock } from './stock.js';

export interface Client extends Hosting {
  readonly script: Script;
  readonly allowance: Allowance;
  readonly signal: AbortSignal;
  report(progress: Progress): void;
}

const crews = new Set<Crew>();

class Crew {
  readonly #plan: Plan;
  readonly #hosting: Hosting;
  readonly #stock: Stock;
  readonly #stocked: Promise<void>;
  readonly #clients = new Set<Client>();
  readonly #life = new AbortController();
  #isReady = false;
  #idleTimer: Timer | undefined;

  constructor(plan: Plan, { script, tablesUrl, workerUrl }: Client) {
    this.#plan = plan;
    this.#hosting = { tablesUrl, workerUrl };
    this.#stock = new Stock(plan, script, {
      signal: this.#life.signal,
      report: (progress) => {
        if (plan.upTo) for (const client of this.#clients) client.report(progress);
      },
    });
    this.#stocked = this.#stock.fill(tablesUrl).then(
      () => void (this.#isReady = true),
      (error: unknown) => {
        this.disband();
        throw error;
      },
    );
    crews.add(this);
  }

  get isIdle(): boolean {
    return this.#clients.size === 0;
  }

  /** Whether it is as good for the client as a new crew on that plan would be. */
  suits(wanted: Plan, { allowance, tablesUrl, workerUrl }: Client): boolean {
    const plan = this.#plan;
    if (workerUrl !== this.#hosting.workerUrl || bytesFor(plan) > allowance.bytes) return false;
    if (!this.#stock.members.every((member) => member.isAlive)) return false;
    if (!this.#isReady) {
      const isSameSource = plan.upTo === wanted.upTo && tablesUrl === this.#hosting.tablesUrl;
      return plan.tier === wanted.tier && isSameSource;
    }
    if (plan.tier.strength < wanted.tier.strength) return false;
    if (this.isIdle) return plan.workers >= wanted.workers;
    // A search that the starter can do is over sooner than a long search's lots let it in.
    return wanted.upTo !== undefined || plan.tier === wanted.tier;
  }

  async serve(client: Client, work: (members: Member[]) => Promise<void>): Promise<void> {
    clearTimeout(this.#idleTimer);
    this.#clients.add(client);
    try {
      await untilAborted(this.#stocked, client.signal);
      await work(this.#stock.members.slice(0, client.allowance.workers));
    } finally {
      this.#clients.delete(client);
      if (this.isIdle) this.#rest();
    }
  }

  #rest(): void {
    if (this.#isReady) this.#idleTimer = backgroundTimer(() => this.disband(), IDLE_MS);
    else this.disband();
  }

  disband(): void {
    clearTimeout(this.#idleTimer);
    crews.delete(this);
    this.#life.abort();
    this.#stock.dismiss();
  }
}

/** Runs `work` on a crew that suits the plan. A new one takes the memory of any that are idle. */
export function withCrew(
  plan: Plan,
  client: Client,
  work: (members: Member[]) => Promise<void>,
): Promise<void> {
  const suitable = [...crews].find((crew) => crew.suits(plan, client));
  if (suitable) return suitable.serve(client, work);
  for (const crew of crews) if (crew.isIdle) crew.disband();
  return new Crew(plan, client).serve(client, work);
}

/** The first of these plans for which a crew is at hand. */
export function standingPlan(plans: readonly Plan[], client: Client): Plan | undefined {
  return plans.find((plan) => [...crews].some((crew) => crew.suits(plan, client)));
}
