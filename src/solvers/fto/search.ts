/** The three-phase search: ever longer answers to phase 1, each followed by a short phase 2. */

import type { TaskContext } from '../../core/task.js';
import { mechanism } from '../../puzzles/fto/pieces.js';
import type { CutMove } from '../../puzzles/shared/cut/design.js';
import { afterMoves } from '../../puzzles/shared/cut/pieces.js';
import { MOVES } from './moves.js';
import { phase1Solutions } from './phase1.js';
import { Phase2Search } from './phase2.js';
import { phase3Solution } from './phase3.js';
import type { Tables } from './tables.js';
import type { View } from './views.js';

/** Past this length, a phase 2 costs more to look for than it does to try other starts. */
const MAX_PHASE2 = 11;
/** A phase 3 shorter than this is too rare to be worth a longer phase 2. */
const LIKELY_PHASE3 = 6;
/** The lengths of phases 1 and 2 in a first, quick pass, which gives a few turns a short answer. */
const QUICK_LIMITS = [5, 6];
const NODES_PER_CHECKPOINT = 2 ** 13;

export interface Answer {
  readonly phases: readonly (readonly CutMove[])[];
  readonly length: number;
  readonly optimal: boolean;
}

const NO_ANSWER: Answer = { phases: [], length: Infinity, optimal: false };

/** The most moves for phases 1 and 2 to take. Up to `MAX_PHASE2` in all, it rules nothing out. */
function twoPhaseLimit({ length }: Answer): number {
  return Math.max(length - 1 - LIKELY_PHASE3, Math.min(length - 1, MAX_PHASE2));
}

function complete(
  tables: Tables,
  view: View,
  phase1: Iterable<number>,
  phase2: Iterable<number>,
): Answer {
  const moves = [...phase1, ...phase2].map((move) => MOVES[move]);
  const phase3 = phase3Solution(tables, afterMoves(mechanism, view.permutation, moves));
  return {
    phases: [phase1, phase2, phase3].map((phase) => Array.from(phase, (move) => view.moves[move])),
    length: moves.length + phase3.length,
    optimal: false,
  };
}

/** Improves `progress.best`, and yields every few thousand nodes. */
function* improve(
  tables: Tables,
  views: readonly View[],
  progress: { best: Answer },
  [maxPhase1, maxPhase2]: readonly number[],
): Generator<void, void> {
  let phase1: Uint8Array;
  const searches = views.map(
    (view) =>
      new Phase2Search(tables, view.permutation, {
        limit: () => Math.min(twoPhaseLimit(progress.best) - phase1.length, maxPhase2),
        found(phase2) {
          const answer = complete(tables, view, phase1, phase2);
          if (answer.length < progress.best.length) progress.best = answer;
        },
      }),
  );
  let nodes = 0;
  for (let length = 0; length <= Math.min(maxPhase1, twoPhaseLimit(progress.best)); length++) {
    for (const [at, view] of views.entries()) {
      for (phase1 of phase1Solutions(tables, view.permutation, length)) {
        nodes += searches[at].run(phase1);
        if (nodes < NODES_PER_CHECKPOINT) continue;
        nodes = 0;
        yield;
      }
    }
  }
}

/**
 * Searches until `isEnough` accepts the best answer, or none can be shorter. It is asked at points
 * that depend on the position alone, so that seeded scrambles repeat.
 */
export async function search(
  tables: Tables,
  views: readonly View[],
  isEnough: (best: Answer) => boolean,
  context: TaskContext,
): Promise<Answer> {
  const progress = { best: NO_ANSWER };
  const quick = improve(tables, views, progress, QUICK_LIMITS);
  while (!quick.next().done) await context.checkpoint();
  const full = improve(tables, views, progress, [Infinity, MAX_PHASE2]);
  while (!full.next().done) {
    if (progress.best !== NO_ANSWER && isEnough(progress.best)) return progress.best;
    await context.checkpoint();
  }
  return { ...progress.best, optimal: progress.best.length <= MAX_PHASE2 + 1 };
}
