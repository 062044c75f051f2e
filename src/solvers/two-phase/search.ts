import type { Cubies } from '../../puzzles/cube/cubies.js';
import { range } from '../../util/numbers.js';
import { simplifyTurns } from '../shared/face-turns.js';
import { LONGEST_PHASE_1, Phase1 } from './phase1.js';
import { phase2StateOf } from './phase2-space.js';
import { LONGEST_PHASE_2, Phase2 } from './phase2.js';
import type { State } from './space.js';
import { restore, startsOf, twinOf, viewsOf, type Start, type View } from './starts.js';
import type { Phases } from './tables.js';

/** Before a shorter phase 1, premoves cost more to set up than to search. */
const SHORTEST_AFTER_PREMOVES = 8;
const PROBES_PER_PAUSE = 32;

/** None comes last: with premoves, each phase 1 solution gives two probes for the price of one. */
function premoveCounts(round: number): number[] {
  return [...range(round - SHORTEST_AFTER_PREMOVES).map((count) => count + 1), 0];
}

/**
 * Finds ever shorter solutions. Round n tries every way of spending n turns on premoves and
 * phase 1, and probes each for a phase 2 short enough to beat the best so far.
 */
export class Search {
  best: number[] | undefined;
  /** It is proved that no solution this short is better than `best`. */
  provedDepth = 0;
  probes = 0;

  readonly #views: readonly View[];
  readonly #phase1: Phase1;
  readonly #phase2: Phase2;
  /** The longest solution still of interest. */
  #longest: number;
  #pauseAt = PROBES_PER_PAUSE;

  constructor(position: Cubies, phases: Phases, longest: number) {
    this.#views = viewsOf(position);
    this.#phase1 = new Phase1(phases.phase1);
    this.#phase2 = new Phase2(phases.phase2);
    this.#longest = longest;
  }

  get isOptimal(): boolean {
    return this.best !== undefined && this.provedDepth >= this.best.length - 1;
  }

  /** Pauses at each better solution, and every so often. Ends when it can do no better. */
  *run(): Generator<void> {
    for (let round = 0; round <= Math.min(this.#longest, LONGEST_PHASE_1); round++) {
      for (const premoves of premoveCounts(round)) {
        for (const view of this.#views) {
          for (const start of startsOf(view, premoves)) {
            if (this.#phase1.first(start.cubies, round - premoves)) yield* this.#probeAll(start);
          }
        }
      }
      // On its own axis, a solution's last turn is in phase 2: hence the extra one.
      this.provedDepth = Math.min(round + 1, LONGEST_PHASE_2);
      if (this.isOptimal) return;
      yield;
    }
  }

  /** Probes each of the phase 1 solutions of a start, of which the first has been found. */
  *#probeAll(start: Start): Generator<void> {
    const starts = start.premoves.length === 0 ? [start] : [start, twinOf(start)];
    const states = starts.map(({ cubies }) => phase2StateOf(cubies));
    do {
      const before = this.best;
      for (let at = 0; at < starts.length; at++) this.#probe(starts[at], states[at]);
      if (this.best === before && this.probes < this.#pauseAt) continue;
      this.#pauseAt = this.probes + PROBES_PER_PAUSE;
      yield;
    } while (this.#phase1.next());
  }

  #probe(start: Start, state: State): void {
    const phase1 = this.#phase1;
    const left = this.#longest - start.premoves.length - phase1.length;
    const finish = this.#phase2.finish(state, phase1, left);
    this.probes++;
    if (!finish) return;
    const turns = restore(start, [...phase1.turns.subarray(0, phase1.length), ...finish]);
    // Phase 2 does not know the premoves, so it may end in L2 where they begin with R L.
    this.best = simplifyTurns(turns);
    this.#longest = this.best.length - 1;
  }
}
