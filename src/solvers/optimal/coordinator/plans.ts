/** Chooses a tier and a number of workers. */

import { CubeError } from '../../../core/errors.js';
import type { TableOptions } from '../../../core/table.js';
import { nodeModule, nodeProcess } from '../../../util/node.js';
import { clamp } from '../../../util/numbers.js';
import { coreCount } from '../../../workers/thread.js';
import { TABLE_AT } from '../assembly/layout.js';
import { tableBytes } from '../table/pattern-table.js';
import { LARGE, SMALL, STARTER, STORED_TIERS, type Tier } from '../tiers.js';

export interface Plan {
  readonly tier: Tier;
  readonly workerCount: number;
  /** Whether the workers share one table, or each has a copy. */
  readonly sharesTable: boolean;
  /**
   * The last source to try for the table, in the order cache, host, generator. If unset, the table
   * is generated with no progress reports and is not cached.
   */
  readonly upTo?: TableOptions['upTo'];
}

/** The memory and workers that a solve may use. */
export interface ResourceBudget {
  readonly maxBytes: number;
  /** Whether the caller set `maxMemory`. */
  readonly hasMemoryLimit: boolean;
  readonly maxWorkers: number;
  readonly canShareMemory: boolean;
}

const MEGABYTE = 1e6;
/** A worker's own heap and code. */
const WORKER_BYTES = 12 * MEGABYTE;
const MAX_WORKERS = 32;
const DEFAULT_MEMORY_FRACTION = 1 / 8;
const MAX_DEFAULT_BYTES = 1000 * MEGABYTE;
/** Only Chromium says how much memory there is. */
const ASSUMED_GIGABYTES = 3;

export const STARTER_PLAN: Plan = { tier: STARTER, workerCount: 1, sharesTable: false };

/** The memory that a plan needs, including the two-phase solver's worker. */
export function bytesFor({ tier, workerCount, sharesTable }: Plan): number {
  const tables = sharesTable ? 1 : workerCount;
  return tables * (TABLE_AT + tableBytes(tier)) + (workerCount + 1) * WORKER_BYTES;
}

function deviceBytes(): number {
  const { navigator } = globalThis as { navigator?: { deviceMemory?: number } };
  const total =
    nodeModule('node:os')?.totalmem() ?? (navigator?.deviceMemory ?? ASSUMED_GIGABYTES) * 2 ** 30;
  // A container's limit. Where there is none, Node gives 0, nothing or a vast number.
  const limit = nodeProcess()?.constrainedMemory?.() ?? 0;
  return limit > 0 ? Math.min(total, limit) : total;
}

export function budgetFor(maxMemory?: number, workerCount = coreCount()): ResourceBudget {
  const minBytes = bytesFor(STARTER_PLAN);
  const hasMemoryLimit = maxMemory !== undefined;
  const maxBytes = hasMemoryLimit
    ? maxMemory * MEGABYTE
    : clamp(deviceBytes() * DEFAULT_MEMORY_FRACTION, minBytes, MAX_DEFAULT_BYTES);
  if (maxBytes < minBytes) {
    const needed = Math.ceil(minBytes / MEGABYTE);
    throw new CubeError(
      'out-of-memory',
      `An optimal solve needs a maxMemory of ${needed} or more.`,
    );
  }
  const { crossOriginIsolated } = globalThis as { crossOriginIsolated?: boolean };
  const canShareMemory = crossOriginIsolated ?? nodeModule('node:worker_threads') !== undefined;
  return {
    maxBytes,
    hasMemoryLimit,
    maxWorkers: Math.min(workerCount, MAX_WORKERS),
    canShareMemory,
  };
}

/** The plan for this tier with the most workers that fit the budget, if any do. */
function planWithMostWorkers(tier: Tier, budget: ResourceBudget): Plan | undefined {
  for (let workerCount = budget.maxWorkers; workerCount > 0; workerCount--) {
    const plan = { tier, workerCount, sharesTable: budget.canShareMemory };
    if (bytesFor(plan) <= budget.maxBytes) return plan;
  }
  return undefined;
}

/** The fastest plan that fits, and then those with smaller tiers. */
function fittingPlans(budget: ResourceBudget): Plan[] {
  const plans = STORED_TIERS.flatMap((tier) => planWithMostWorkers(tier, budget) ?? []).reverse();
  const speeds = plans.map(({ tier, workerCount }) => tier.relativeSpeed * workerCount);
  return plans.slice(speeds.indexOf(Math.max(...speeds)));
}

/**
 * Plans to try in order, until one gets its table and its memory. A short search does not repay
 * fetching or generating more than the smallest tier.
 */
export function plansFor(budget: ResourceBudget, isShortSearch: boolean, tablesUrl = ''): Plan[] {
  const plans = fittingPlans(budget);
  const cached = plans
    .filter(({ tier }) => tier !== SMALL)
    .map((plan): Plan => ({ ...plan, upTo: 'cache' }));
  const generated = plans.map((plan): Plan => ({ ...plan, upTo: 'generator' }));
  const lastResort: Plan = { ...STARTER_PLAN, tier: SMALL, upTo: 'generator' };
  if (isShortSearch) return [...cached, ...generated.slice(-1), lastResort];
  if (budget.hasMemoryLimit || plans[0].tier !== LARGE) return [...generated, lastResort];
  // Without `maxMemory`, the largest tier is used only if it is on the device already.
  const onDisk: Plan[] = tablesUrl.startsWith('file:') ? [{ ...plans[0], upTo: 'host' }] : [];
  return [...onDisk, ...cached.slice(0, 1), ...generated.slice(1), lastResort];
}
