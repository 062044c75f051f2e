/**
 * Solves most wings of an orbit with single slices, while the centres do not matter yet. A slice
 * inserted anywhere cycles four of the orbit's wings and no other edge or corner. It costs one
 * move, or none if it widens a face turn, and which four it takes depends on where it goes.
 */

import type { TaskContext } from '../../core/task.js';
import { hashOf } from './hash.js';
import { placesAtEnd, SLOTS, stepBack, type Orbit } from './orbit.js';
import { growthBy, insertTurns, isOnAxis, NO_TURN, sliceTurn, type AxisTurn } from './turn.js';

/** What a swap still to be made is reckoned at: during the search, and once it is over. */
const MOVES_PER_SWAP = 1.75;
const MOVES_PER_SWAP_BY_CYCLES = 2.5;
/** The search ends after about this many slices that bring nothing better. */
const PATIENCE = 4;
const ALL_TURNS = [1, 2, 3];
const QUARTER_TURNS = [1, 3];
/** The orbit's two slices, as indices into its layers. */
const SLICES = [1, 2];

interface Draft {
  readonly turns: readonly AxisTurn[];
  readonly pieces: Uint8Array;
  /** The moves added so far. */
  readonly cost: number;
  /** The fewest swaps that would solve the orbit. */
  readonly swaps: number;
}

/** A draft with one more slice, whose turns are not written out unless it is kept. */
interface Extension extends Draft {
  readonly gap: number;
  readonly slice: AxisTurn;
}

interface Site {
  readonly gap: number;
  readonly axis: number;
  readonly places: Uint8Array;
}

function swapsToSolve(pieces: Uint8Array): number {
  let swaps = 0;
  let seen = 0;
  for (let start = 0; start < SLOTS; start++) {
    if (seen & (1 << start)) continue;
    for (let slot = pieces[start]; slot !== start; slot = pieces[slot]) {
      seen |= 1 << slot;
      swaps++;
    }
  }
  return swaps;
}

function outlook(cost: number, swaps: number): number {
  return cost + MOVES_PER_SWAP * swaps;
}

/** Keeps the most promising extensions, and of those with the same wings only the cheapest. */
class Beam {
  #kept = new Map<number, Extension>();
  /** An outlook that is already known not to be good enough. */
  cutoff = Infinity;

  constructor(readonly width: number) {}

  offer(extension: Extension): void {
    // A map is quickest with keys of 30 bits.
    const hash = hashOf(extension.pieces) >> 2;
    if ((this.#kept.get(hash)?.cost ?? Infinity) <= extension.cost) return;
    this.#kept.set(hash, extension);
    if (this.#kept.size >= 2 * this.width) this.#trim();
  }

  drafts(): Draft[] {
    this.#trim();
    return Array.from(this.#kept.values(), ({ turns: before, gap, slice, pieces, cost, swaps }) => {
      const turns = [...before];
      insertTurns(turns, gap, [slice]);
      return { turns, pieces, cost, swaps };
    });
  }

  #trim(): void {
    const outlookOf = ([, { cost, swaps }]: [number, Extension]): number => outlook(cost, swaps);
    const ranked = [...this.#kept].sort((one, other) => outlookOf(one) - outlookOf(other));
    if (ranked.length >= this.width) this.cutoff = outlookOf(ranked[this.width - 1]);
    this.#kept = new Map(ranked.slice(0, this.width));
  }
}

/** For each slot, where the piece that is in it at the gap being tried will end. */
const endings = new Uint8Array(SLOTS);
const trial = new Uint8Array(SLOTS);

/** Offers each of the orbit's slices on one axis at one gap, where pieces are at `places`. */
function offerSlices(orbit: Orbit, draft: Draft, { gap, axis, places }: Site, beam: Beam): void {
  const { turns, pieces } = draft;
  const before = gap > 0 ? turns[gap - 1] : NO_TURN;
  for (const index of SLICES) {
    const layer = orbit.layers[index];
    // Only a quarter turn changes parity, so with this every odd draft has even extensions.
    for (const quarters of draft.swaps % 2 === 1 ? QUARTER_TURNS : ALL_TURNS) {
      const cost = draft.cost + (isOnAxis(before, axis) ? growthBy(before, layer, quarters) : 1);
      const move = orbit.kind.moves[axis][index][quarters];
      for (let slot = 0; slot < SLOTS; slot++) trial[endings[move[places[slot]]]] = pieces[slot];
      const swaps = swapsToSolve(trial);
      if (outlook(cost, swaps) >= beam.cutoff) continue;
      const slice = sliceTurn(axis, layer, quarters);
      beam.offer({ turns, pieces: trial.slice(), cost, swaps, gap, slice });
    }
  }
}

function offerExtensions(orbit: Orbit, draft: Draft, beam: Beam): void {
  const { turns } = draft;
  const places = placesAtEnd();
  let hasMoved = true;
  for (let gap = turns.length; gap >= 0; gap--) {
    const before = gap > 0 ? turns[gap - 1] : NO_TURN;
    const after = turns.at(gap) ?? NO_TURN;
    if (hasMoved) for (let slot = 0; slot < SLOTS; slot++) endings[places[slot]] = slot;
    for (let axis = 0; axis < 3; axis++) {
      // Anything else was offered at a later gap, for no more.
      const isNew = isOnAxis(before, axis) || (hasMoved && !isOnAxis(after, axis));
      if (isNew) offerSlices(orbit, draft, { gap, axis, places }, beam);
    }
    hasMoved = stepBack(orbit, places, before);
  }
}

/** The cost once 3-cycles have finished the orbit, which they can only if its parity is even. */
function finalCost({ cost, swaps }: Draft): number {
  return swaps % 2 === 0 ? cost + MOVES_PER_SWAP_BY_CYCLES * swaps : Infinity;
}

/** Adds slices by a beam search of this width, and always leaves the orbit with even parity. */
export async function insertWingSlices(
  orbit: Orbit,
  turns: readonly AxisTurn[],
  width: number,
  control: TaskContext,
): Promise<readonly AxisTurn[]> {
  let best: Draft = { turns, pieces: orbit.pieces, cost: 0, swaps: swapsToSolve(orbit.pieces) };
  let drafts = [best];
  for (let patience = PATIENCE; best.swaps > 0 && patience > 0; patience--) {
    const beam = new Beam(width);
    for (const draft of drafts) {
      offerExtensions(orbit, draft, beam);
      await control.checkpoint();
    }
    drafts = beam.drafts();
    for (const draft of drafts) {
      if (finalCost(draft) < finalCost(best)) [best, patience] = [draft, PATIENCE];
    }
  }
  return best.turns;
}
