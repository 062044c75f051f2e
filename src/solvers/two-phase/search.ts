/** The two-phase search: iterative deepening of phase 1, with a phase 2 probe for each solution. */

import type { Cubies } from '../../puzzles/cube/cubies.js';
import { range } from '../../util/numbers.js';
import { simplifyTurns } from '../shared/face-turns.js';
import type { State } from './coordinates.js';
import { MAX_PHASE_1_LENGTH, Phase1Search } from './phase1-search.js';
import { phase2StateOf } from './phase2-coordinates.js';
import { MAX_PHASE_2_LENGTH, Phase2Search } from './phase2-search.js';
import {
  invertFirstPremove,
  originalSolution,
  startsOf,
  variantsOf,
  type SearchStart,
  type Variant,
} from './starts.js';
import type { Phases } from './tables.js';

/** Before a shorter phase 1, premoves cost more to set up than to search. */
const SHORTEST_AFTER_PREMOVES = 8;
const PROBES_PER_PAUSE = 32;

/** 0 comes last: with premoves, each phase 1 solution gives two probes instead of one. */
function premoveCounts(round: number): number[] {
  return [...range(round - SHORTEST_AFTER_PREMOVES).map((count) => count + 1), 0];
}

/**
 * Finds ever shorter solutions. Round n tries every way of spending n turns on premoves and
 * phase 1, and probes each for a phase 2 short enough to beat the best so far.
 */
export class TwoPhaseSearch {
  best: number[] | undefined;
  /** It is proved that no solution this short is better than `best`. */
  provedDepth = 0;
  probes = 0;

  readonly #variants: readonly Variant[];
  readonly #phase1: Phase1Search;
  readonly #phase2: Phase2Search;
  /** The longest solution still of interest. */
  #maxLength: number;
  #pauseAt = PROBES_PER_PAUSE;

  constructor(position: Cubies, phases: Phases, maxLength: number) {
    this.#variants = variantsOf(position);
    this.#phase1 = new Phase1Search(phases.phase1);
    this.#phase2 = new Phase2Search(phases.phase2, phases.corners);
    this.#maxLength = maxLength;
  }

  get isOptimal(): boolean {
    return this.best !== undefined && this.provedDepth >= this.best.length - 1;
  }

  /** Pauses at each better solution, and every so often. Ends when it can do no better. */
  *run(): Generator<void> {
    for (let round = 0; round <= Math.min(this.#maxLength, MAX_PHASE_1_LENGTH); round++) {
      for (const premoves of premoveCounts(round)) {
        for (const variant of this.#variants) {
          for (const start of startsOf(variant, premoves)) {
            if (this.#phase1.first(start.cubies, round - premoves)) yield* this.#probeAll(start);
          }
        }
      }
      // A solution's last turn is a phase 2 turn on its own axis, so a round proves one more.
      this.provedDepth = Math.min(round + 1, MAX_PHASE_2_LENGTH);
      if (this.isOptimal) return;
      yield;
    }
  }

  /** Probes each of the phase 1 solutions of a start, of which the first has been found. */
  *#probeAll(start: SearchStart): Generator<void> {
    const starts = start.premoves.length === 0 ? [start] : [start, invertFirstPremove(start)];
    const states = starts.map(({ cubies }) => phase2StateOf(cubies));
    do {
      const before = this.best;
      for (let at = 0; at < starts.length; at++) this.#probe(starts[at], states[at]);
      if (this.best === before && this.probes < this.#pauseAt) continue;
      this.#pauseAt = this.probes + PROBES_PER_PAUSE;
      yield;
    } while (this.#phase1.next());
  }

  #probe(start: SearchStart, state: State): void {
    const phase1 = this.#phase1;
    const remaining = this.#maxLength - start.premoves.length - phase1.length;
    const finish = this.#phase2.finish(state, phase1, remaining);
    this.probes++;
    if (!finish) return;
    const turns = originalSolution(start, [...phase1.turns.subarray(0, phase1.length), ...finish]);
    // Phase 2 does not know the premoves, so it may end in L2 where they begin with R L.
    this.best = simplifyTurns(turns);
    this.#maxLength = this.best.length - 1;
  }
}
