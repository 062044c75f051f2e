/** Shortest ways to any goal, on any puzzle whose moves permute stickers: IDA* on tables made here. */

import type { TaskContext } from '../../core/task.js';
import { DepthFirstSearch, MAX_DEPTH } from './depth-first.js';
import type { Requirement } from './part.js';
import { PruningTables } from './pruning-tables.js';
import { fitsOrbits, StabiliserChain } from './reachability.js';
import type { Permutation, TurnSet } from './turn-set.js';

export interface GoalProblem {
  readonly turnSet: TurnSet;
  readonly requirements: readonly Requirement[];
  /** Positions, any of which may be solved. All are deepened together. */
  readonly starts: readonly Permutation[];
}

export interface Answer {
  /** An index into `starts`. */
  readonly start: number;
  readonly turns: readonly number[];
}

export interface SearchClient {
  readonly maxLength?: number;
  /** How much longer than the shortest an answer may be. */
  readonly slack?: number;
  /** Gets the answers, shortest first, and says whether it wants more. */
  take(answer: Answer): boolean;
  /** Whether so much more work may be done. Work is counted in nodes. */
  canAfford?(done: number, more: number): boolean;
}

export interface Outcome {
  /** `exhausted`: there are no more answers. `limit`: a limit was met first. */
  readonly end: 'satisfied' | 'exhausted' | 'limit';
  /** Every answer shorter than this was given. */
  readonly length: number;
}

/** A search that has taken this many nodes makes sure that it is not for nothing. */
const NODES_BEFORE_PROOF = 200_000;
/** An answer usually comes early in its pass, but seldom within less than this share of it. */
const LEAST_SHARE_OF_PASS = 1 / 10;
/** Larger tables may take this share of what the next pass would take without them. */
const TABLES_SHARE = 1 / 2;

export async function searchGoal(
  { turnSet, requirements, starts }: GoalProblem,
  client: SearchClient,
  context: TaskContext,
): Promise<Outcome> {
  const canAfford = (done: number, more = 0): boolean => client.canAfford?.(done, more) ?? true;
  let open = [...starts.keys()].filter((at) => fitsOrbits(turnSet, requirements, starts[at]));
  if (open.length === 0) return { end: 'exhausted', length: 0 };
  const pruning = await PruningTables.of(requirements, turnSet, starts, context);
  if (!pruning) return { end: 'limit', length: 0 };

  const growth =
    turnSet.successors.flatMap((next) => [...next]).length / (turnSet.turns.length + 1);
  let search = new DepthFirstSearch(turnSet, pruning.tables);
  let states = starts.map((start) => search.stateOf(start));
  let chain: StabiliserChain | undefined;
  let maxLength = Math.min(client.maxLength ?? MAX_DEPTH, MAX_DEPTH);
  let work = 0;
  let length = 0;
  for (; length <= maxLength; length++) {
    search.nodes = 0;
    search.wasCutOff = false;
    for (const start of open) {
      const state = states[start];
      for (const turns of state ? search.paths(state, length) : []) {
        if (turns) {
          if (!client.take({ start, turns })) return { end: 'satisfied', length };
          maxLength = Math.min(maxLength, length + (client.slack ?? MAX_DEPTH));
        }
        if (!canAfford(work + search.nodes)) return { end: 'limit', length };
        await context.checkpoint();
      }
    }
    work += search.nodes;
    if (!(search.wasCutOff as boolean)) return { end: 'exhausted', length: length + 1 };
    if (work < NODES_BEFORE_PROOF && length < MAX_DEPTH) continue;

    if (!chain) {
      const built = (chain = new StabiliserChain(turnSet, requirements));
      open = open.filter((start) => built.canReach(starts[start]));
      if (open.length === 0) return { end: 'exhausted', length: length + 1 };
    }
    const nextPass = search.nodes * growth;
    if (length === maxLength || !canAfford(work, nextPass * LEAST_SHARE_OF_PASS)) {
      return { end: 'limit', length: length + 1 };
    }
    let budget = nextPass * TABLES_SHARE;
    while (budget >= 1 && !canAfford(work, budget / TABLES_SHARE)) budget /= 2;
    work += await pruning.grow(budget, context);
    search = new DepthFirstSearch(turnSet, pruning.tables);
    states = starts.map((start) => search.stateOf(start));
    context.report({ phase: 'search', depth: length });
  }
  return { end: 'limit', length };
}
