/**
 * Solves most wings of an orbit with single slices, while the centres do not matter yet. A slice
 * inserted anywhere cycles four of the orbit's wings and no other edge or corner. It costs one
 * move, or none if it widens a face turn, and which four it takes depends on where it goes.
 */

import type { TaskContext } from '../../core/task.js';
import { growthBy, insertTurns, isOnAxis, NO_TURN, sliceTurn, type AxisTurn } from './axis-turn.js';
import { hashOf } from './hash.js';
import { placesAtEnd, SLOTS, stepBack, type Orbit } from './orbit.js';

/** The estimated moves for each swap still needed: during the search, and by 3-cycles after it. */
const MOVES_PER_SWAP = 1.75;
const MOVES_PER_SWAP_BY_CYCLES = 2.5;
/** The search ends after about this many slices that bring nothing better. */
const MAX_STALLED_STEPS = 4;
const ALL_TURNS = [1, 2, 3];
const QUARTER_TURNS = [1, 3];
/** The orbit's two slices, as indices into its layers. */
const SLICES = [1, 2];

interface Candidate {
  readonly turns: readonly AxisTurn[];
  readonly pieces: Uint8Array;
  /** The moves added so far. */
  readonly cost: number;
  /** The fewest swaps that would solve the orbit. */
  readonly swaps: number;
}

/** A candidate with one more slice, whose turns are not written out unless it is kept. */
interface Extension extends Candidate {
  readonly gap: number;
  readonly slice: AxisTurn;
}

interface InsertionPoint {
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

function estimatedCost(cost: number, swaps: number): number {
  return cost + MOVES_PER_SWAP * swaps;
}

/** Keeps the most promising extensions, and of those with the same wings only the cheapest. */
class Beam {
  #kept = new Map<number, Extension>();
  /** An extension whose estimated cost is this or more cannot enter the beam. */
  cutoff = Infinity;

  constructor(readonly width: number) {}

  offer(extension: Extension): void {
    // A map is quickest with keys of 30 bits.
    const hash = hashOf(extension.pieces) >> 2;
    if ((this.#kept.get(hash)?.cost ?? Infinity) <= extension.cost) return;
    this.#kept.set(hash, extension);
    if (this.#kept.size >= 2 * this.width) this.#trim();
  }

  candidates(): Candidate[] {
    this.#trim();
    return Array.from(this.#kept.values(), ({ turns: before, gap, slice, pieces, cost, swaps }) => {
      const turns = [...before];
      insertTurns(turns, gap, [slice]);
      return { turns, pieces, cost, swaps };
    });
  }

  #trim(): void {
    const estimateOf = ([, { cost, swaps }]: [number, Extension]): number =>
      estimatedCost(cost, swaps);
    const ranked = [...this.#kept].sort((one, other) => estimateOf(one) - estimateOf(other));
    if (ranked.length >= this.width) this.cutoff = estimateOf(ranked[this.width - 1]);
    this.#kept = new Map(ranked.slice(0, this.width));
  }
}

/** For each slot, where the piece that is in it at the gap being tried will end. */
const finalSlots = new Uint8Array(SLOTS);
const trial = new Uint8Array(SLOTS);

/** Offers each of the orbit's slices on one axis at one gap, where pieces are at `places`. */
function offerSlices(
  orbit: Orbit,
  candidate: Candidate,
  { gap, axis, places }: InsertionPoint,
  beam: Beam,
): void {
  const { turns, pieces } = candidate;
  const before = gap > 0 ? turns[gap - 1] : NO_TURN;
  for (const index of SLICES) {
    const layer = orbit.layers[index];
    // Only a quarter turn changes parity, so this gives every odd candidate even extensions.
    for (const quarters of candidate.swaps % 2 === 1 ? QUARTER_TURNS : ALL_TURNS) {
      const cost =
        candidate.cost + (isOnAxis(before, axis) ? growthBy(before, layer, quarters) : 1);
      const move = orbit.kind.moves[axis][index][quarters];
      for (let slot = 0; slot < SLOTS; slot++) trial[finalSlots[move[places[slot]]]] = pieces[slot];
      const swaps = swapsToSolve(trial);
      if (estimatedCost(cost, swaps) >= beam.cutoff) continue;
      const slice = sliceTurn(axis, layer, quarters);
      beam.offer({ turns, pieces: trial.slice(), cost, swaps, gap, slice });
    }
  }
}

function offerExtensions(orbit: Orbit, candidate: Candidate, beam: Beam): void {
  const { turns } = candidate;
  const places = placesAtEnd();
  let hasMoved = true;
  for (let gap = turns.length; gap >= 0; gap--) {
    const before = gap > 0 ? turns[gap - 1] : NO_TURN;
    const after = turns.at(gap) ?? NO_TURN;
    if (hasMoved) for (let slot = 0; slot < SLOTS; slot++) finalSlots[places[slot]] = slot;
    for (let axis = 0; axis < 3; axis++) {
      // Any other slice has the same effect as one offered at a later gap, which cost no more.
      const isNew = isOnAxis(before, axis) || (hasMoved && !isOnAxis(after, axis));
      if (isNew) offerSlices(orbit, candidate, { gap, axis, places }, beam);
    }
    hasMoved = stepBack(orbit, places, before);
  }
}

/** The cost once 3-cycles have finished the orbit, which they can only if its parity is even. */
function finalCost({ cost, swaps }: Candidate): number {
  return swaps % 2 === 0 ? cost + MOVES_PER_SWAP_BY_CYCLES * swaps : Infinity;
}

/** Adds slices by a beam search of this width, and always leaves the orbit with even parity. */
export async function insertWingSlices(
  orbit: Orbit,
  turns: readonly AxisTurn[],
  width: number,
  context: TaskContext,
): Promise<readonly AxisTurn[]> {
  let best: Candidate = { turns, pieces: orbit.pieces, cost: 0, swaps: swapsToSolve(orbit.pieces) };
  let candidates = [best];
  for (let stepsLeft = MAX_STALLED_STEPS; best.swaps > 0 && stepsLeft > 0; stepsLeft--) {
    const beam = new Beam(width);
    for (const candidate of candidates) {
      offerExtensions(orbit, candidate, beam);
      await context.checkpoint();
    }
    candidates = beam.candidates();
    for (const candidate of candidates) {
      if (finalCost(candidate) < finalCost(best)) {
        [best, stepsLeft] = [candidate, MAX_STALLED_STEPS];
      }
    }
  }
  return best.turns;
}
