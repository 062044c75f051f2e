/**
 * Sorts the centres by axis, one square ring at a time from the inside out. A ring's four bars are
 * joined first, one cut at a time. The ring is then a 5x5's, with bars for its plus-centres.
 *
 * Ring r lies r stickers from the edge. Cut c is the plane that a turn of c layers shears.
 */

import { F, R, U } from '../../../puzzles/cube/faces.js';
import { centreStickers, WING_FACES, wingSlots, type Slots } from '../../../puzzles/cube/orbits.js';
import { parityOf, range } from '../../../util/numbers.js';
import type { Pausable } from '../../shared/pausable.js';
import { orbitOf, type Orbit } from '../beam/coordinate.js';
import { MaskPart, moveMask, type Part } from '../beam/parts.js';
import type { Problem } from '../beam/problem.js';
import { scoresOf, type Graph } from '../beam/score-table.js';
import { SubsetPart } from '../beam/subset-part.js';
import { mismatchTerm, ringTerm, squared, tableTerm, type Term } from '../beam/terms.js';
import { rotationsKeeping } from '../candidate.js';
import {
  depthOf,
  isHalf,
  targetsIn,
  targetsOf,
  turnsOfDepths,
  withDepth,
  type Turn,
} from '../turns.js';
import { axisSlots, SIZE } from './five-by-five.js';
import { FIRST_AXIS_TURNS, keepsAxes, keepsFirstAxis, OTHER_AXES_TURNS } from './turn-sets.js';

/** An orbit's stickers, in the order of a mask's bits: a byte for each axis. */
function slotsOf(size: number, row: number, column: number): number[] {
  return [R, U, F].flatMap((axis) => axisSlots(centreStickers(size, row, column), axis));
}

const AXIS_CENTRES = 8;
const [FIRST_AXIS, SECOND_AXIS] = [0xff, 0xff00];
/** In a key, the bit beside the 24 of the mask. */
const ODD_WINGS = 1 << 24;
/** A 5x5's x-centres and plus-centres, which stand for any ring's corners and bars. */
const KINDS = [slotsOf(SIZE, 1, 1), slotsOf(SIZE, 1, 2)];

/** What a table's point costs, and what neighbours that differ do: in a bar, and round a ring. */
const PLACEMENT = squared(2);
const JOIN_WEIGHT = 15;
const RING_WEIGHT = 35;

/** Builds a problem one part at a time. */
class RingProblem implements Problem {
  readonly parts: Part[] = [];
  readonly terms: Term[] = [];
  readonly #readers: ((stickers: Uint8Array) => number)[] = [];
  readonly #masks = new Map<string, number>();

  constructor(
    readonly size: number,
    readonly axis: number,
    readonly turns: readonly Turn[],
  ) {}

  readonly read: Problem['read'] = (stickers, offer) =>
    offer(this.#readers.map((read) => read(stickers)));

  /** Adds a part, and returns its column. */
  add(part: Part, read: (stickers: Uint8Array) => number): number {
    this.#readers.push(read);
    return this.parts.push(part) - 1;
  }

  /** Reads which centres of an orbit belong on the axis. */
  maskReader(row: number, column: number): (stickers: Uint8Array) => number {
    const slots = slotsOf(this.size, row, column);
    return (stickers) => {
      let mask = 0;
      for (let at = 0; at < slots.length; at++) {
        mask |= Number(stickers[slots[at]] % 3 === this.axis) << at;
      }
      return mask;
    };
  }

  /** The column of the part that holds that mask. */
  mask(row: number, column: number): number {
    const name = `${row} ${column}`;
    const targets = targetsOf(this.size, slotsOf(this.size, row, column), this.turns);
    const found =
      this.#masks.get(name) ?? this.add(new MaskPart(targets), this.maskReader(row, column));
    this.#masks.set(name, found);
    return found;
  }
}

/** One pass over all the rings, which gathers one axis's colours. */
export interface RingPhase {
  readonly axis: number;
  /** Whether a turn keeps what was done before the phase, and what the phase itself does. */
  readonly allows: (turn: Turn) => boolean;
  readonly keeps: (turn: Turn) => boolean;
  /** Scores a ring's corners (0) or bars (1) by how far they are from the axis. */
  readonly placement: (problem: RingProblem, ring: number, kind: number) => Term;
}

export function firstAxisGraphs(): Graph[] {
  return KINDS.map((slots) => {
    const symmetries = rotationsKeeping(SIZE, R).map(({ stickers }) => targetsIn(stickers, slots));
    const targets = targetsOf(SIZE, slots, FIRST_AXIS_TURNS);
    return { part: new SubsetPart(targets, AXIS_CENTRES, symmetries), goals: [FIRST_AXIS] };
  });
}

export function firstAxisPhase(scores: readonly Uint8Array[]): RingPhase {
  const graphs = firstAxisGraphs();
  const placement: RingPhase['placement'] = (problem, ring, kind) =>
    tableTerm(problem.mask(ring, ring + kind), graphs[kind].part, scores[kind], PLACEMENT);
  return { axis: R, allows: () => true, keeps: keepsFirstAxis, placement };
}

const WING_BY_COLORS = range(36).map((colors) =>
  WING_FACES.findIndex(([a, b]) => 6 * a + b === colors),
);

function wingParity(stickers: Uint8Array, slots: Slots): number {
  return parityOf(slots.map(([a, b]) => WING_BY_COLORS[6 * stickers[a] + stickers[b]]));
}

/** This phase also makes each ring's wings an even permutation, so no parity is ever left over. */
export function* otherAxesPhase(): Pausable<RingPhase> {
  const turns = OTHER_AXES_TURNS;
  const changes = turns.map((turn) => (depthOf(turn) > 1 && !isHalf(turn) ? ODD_WINGS : 0));
  const orbits: (Orbit & { scores: Uint8Array })[] = [];
  for (const slots of KINDS) {
    const targets = targetsOf(SIZE, slots, turns);
    const orbit = orbitOf(
      SECOND_AXIS,
      turns.length,
      (key, move) =>
        moveMask(key & ~ODD_WINGS, targets[move]) | ((key & ODD_WINGS) ^ changes[move]),
    );
    orbits.push({ ...orbit, scores: yield* scoresOf({ part: orbit.coordinate, goals: [0] }) });
  }
  const placement: RingPhase['placement'] = (problem, ring, kind) => {
    const { coordinate, valueFor, scores } = orbits[kind];
    const moves = problem.turns.map((turn) =>
      turns.indexOf(withDepth(turn, depthOf(turn) > ring ? 2 : 1)),
    );
    const readMask = problem.maskReader(ring, ring + kind);
    const wings = wingSlots(problem.size, ring);
    const column = problem.add(coordinate.withMoves(moves), (stickers) =>
      valueFor(readMask(stickers) | (ODD_WINGS * wingParity(stickers, wings))),
    );
    return tableTerm(column, coordinate, scores, PLACEMENT);
  };
  return { axis: U, allows: keepsFirstAxis, keeps: keepsAxes, placement };
}

/** Scores the stickers that differ across a cut, and across its twin, within a ring's bars. */
function joinTerms(problem: RingProblem, ring: number, cut: number): Term[] {
  return [...new Set([cut, problem.size - cut])].map((column) =>
    mismatchTerm(problem.mask(ring, column - 1), problem.mask(ring, column), JOIN_WEIGHT),
  );
}

function joinBars(size: number, phase: RingPhase, ring: number, cut: number): Problem {
  // An even cube's innermost ring has no bars, and is placed while the next ring's are joined.
  const placesInnermost = 2 * cut === size && cut === ring + 2;
  const turns = [
    ...turnsOfDepths(1, ring + 1).filter(phase.allows),
    ...turnsOfDepths(cut).filter(placesInnermost ? phase.allows : phase.keeps),
  ];
  const problem = new RingProblem(size, phase.axis, turns);
  problem.terms.push(...joinTerms(problem, ring, cut));
  if (placesInnermost) problem.terms.push(phase.placement(problem, ring + 1, 0));
  return problem;
}

function placeRing(size: number, phase: RingPhase, ring: number): Problem {
  const problem = new RingProblem(
    size,
    phase.axis,
    turnsOfDepths(1, ring + 1).filter(phase.allows),
  );
  problem.terms.push(
    phase.placement(problem, ring, 0),
    phase.placement(problem, ring, 1),
    ringTerm(problem.mask(ring, ring), problem.mask(ring, ring + 1), RING_WEIGHT),
  );
  return problem;
}

export function ringProblems(size: number, phase: RingPhase): Problem[] {
  const problems: Problem[] = [];
  for (let ring = Math.ceil(size / 2) - 2; ring >= 1; ring--) {
    for (let cut = Math.floor(size / 2); cut >= ring + 2; cut--) {
      problems.push(joinBars(size, phase, ring, cut));
    }
    problems.push(placeRing(size, phase, ring));
  }
  return problems;
}
