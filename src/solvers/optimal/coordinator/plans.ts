/** Chooses a tier and a number of workers. */

import { CubeError } from '../../../core/errors.js';
import type { TableOptions } from '../../../core/table.js';
import { nodeModule } from '../../../util/node.js';
import { coreCount } from '../../../workers/thread.js';
import { TABLE_AT } from '../assembly/layout.js';
import { tableBytes } from '../pattern-table.js';
import { LARGE, SMALL, STARTER, STORED_TIERS, type Tier } from '../tiers.js';

export interface Plan {
  readonly tier: Tier;
  readonly workers: number;
  /** Whether they share one table, or each has a copy. */
  readonly sharesTable: boolean;
  /** The last resort for the table. Without one, it is generated in silence and not kept. */
  readonly upTo?: TableOptions['upTo'];
}

/** What a solve may use. */
export interface Allowance {
  readonly bytes: number;
  /** Whether the caller named that figure. */
  readonly isAsked: boolean;
  readonly workers: number;
  readonly canShare: boolean;
}

const MEGABYTE = 1e6;
/** A worker's own heap and code. */
const WORKER_BYTES = 12 * MEGABYTE;
const MOST_WORKERS = 32;
const SHARE_OF_DEVICE = 1 / 8;
/** Only Chromium says how much memory there is. */
const ASSUMED_GIGABYTES = 3;

export const STARTER_PLAN: Plan = { tier: STARTER, workers: 1, sharesTable: false };

/** It counts the two-phase solver's worker too. */
export function bytesFor({ tier, workers, sharesTable }: Plan): number {
  const tables = sharesTable ? 1 : workers;
  return tables * (TABLE_AT + tableBytes(tier)) + (workers + 1) * WORKER_BYTES;
}

function deviceBytes(): number {
  const { navigator } = globalThis as { navigator?: { deviceMemory?: number } };
  return (
    nodeModule('node:os')?.totalmem() ?? (navigator?.deviceMemory ?? ASSUMED_GIGABYTES) * 2 ** 30
  );
}

export function allowanceFor(maxMemory?: number, workers = coreCount()): Allowance {
  const least = bytesFor(STARTER_PLAN);
  const isAsked = maxMemory !== undefined;
  const bytes = isAsked ? maxMemory * MEGABYTE : Math.max(deviceBytes() * SHARE_OF_DEVICE, least);
  if (bytes < least) {
    const needed = Math.ceil(least / MEGABYTE);
    throw new CubeError(
      'out-of-memory',
      `An optimal solve needs a maxMemory of ${needed} or more.`,
    );
  }
  const { crossOriginIsolated } = globalThis as { crossOriginIsolated?: boolean };
  const canShare = crossOriginIsolated ?? nodeModule('node:worker_threads') !== undefined;
  return { bytes, isAsked, workers: Math.min(workers, MOST_WORKERS), canShare };
}

/** The most workers that fit beside a tier, if any do. */
function widestPlan(tier: Tier, allowance: Allowance): Plan | undefined {
  for (let workers = allowance.workers; workers > 0; workers--) {
    const plan = { tier, workers, sharesTable: allowance.canShare };
    if (bytesFor(plan) <= allowance.bytes) return plan;
  }
  return undefined;
}

/** The fastest plan that fits, and then those with smaller tiers. */
function fittingPlans(allowance: Allowance): Plan[] {
  const plans = STORED_TIERS.flatMap((tier) => widestPlan(tier, allowance) ?? []).reverse();
  const speeds = plans.map(({ tier, workers }) => tier.strength * workers);
  return plans.slice(speeds.indexOf(Math.max(...speeds)));
}

/**
 * Plans to try in turn, until one gets its table and its memory. A `brief` search is not worth
 * fetching or generating more than the smallest tier for.
 */
export function plansFor(allowance: Allowance, brief: boolean): Plan[] {
  const plans = fittingPlans(allowance);
  const cached = plans
    .filter(({ tier }) => tier !== SMALL)
    .map((plan): Plan => ({ ...plan, upTo: 'cache' }));
  const generated = plans.map((plan): Plan => ({ ...plan, upTo: 'generator' }));
  const lastResort: Plan = { ...STARTER_PLAN, tier: SMALL, upTo: 'generator' };
  if (brief) return [...cached, ...generated.slice(-1), lastResort];
  if (allowance.isAsked || plans[0].tier !== LARGE) return [...generated, lastResort];
  // Nobody asked for the largest tier. A visitor who has a smaller one need not fetch again.
  return [...cached, { ...plans[0], upTo: 'host' }, ...generated.slice(1), lastResort];
}
