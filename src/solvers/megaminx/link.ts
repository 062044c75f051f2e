import { CORNERS, EDGES, mechanism } from '../../puzzles/megaminx/pieces.js';
import type { CutMove } from '../../puzzles/shared/cut/design.js';
import { movesOf } from '../../puzzles/shared/cut/mechanism.js';
import { effectOf } from '../../puzzles/shared/cut/pieces.js';
import type { Slot } from '../../puzzles/shared/cut/surface.js';
import { orbitOf, track, type Step, type Tracker } from '../shared/tracker.js';
import { FLIPS, type Group, type Plan } from './plans.js';

const ORDER = 5;

/** A plan, ready to search. */
export interface Link {
  readonly plan: Plan;
  /** One for each of the plan's faces. */
  readonly steps: readonly Step[];
  /** What each numbered move is written as: four for each face. */
  readonly moves: readonly (readonly CutMove[])[];
  readonly pairs: readonly (readonly [Tracker, Tracker])[];
}

function slotNamed(name: string): Slot {
  const names = name.split('-');
  const isNamed = (sticker: number): boolean =>
    names.includes(mechanism.design.faces[mechanism.solved[sticker]].face);
  const slot = (names.length === 2 ? EDGES : CORNERS).find((stickers) => stickers.every(isNamed));
  if (!slot) throw new RangeError(`The Megaminx has no piece ${name}.`);
  return slot;
}

function movesOfFace(face: string): CutMove[][] {
  const turns = mechanism.turnsNamed(face.split(':'));
  const around = (amount: number): CutMove[] =>
    turns.slice(0, -1).map((turn) => ({ turn, amount }));
  return movesOf(turns[turns.length - 1]).map((move) => [...around(1), move, ...around(-1)]);
}

/** Follows one side of each edge, chosen so that the last two faces only shuffle those sides. */
function trackFlips(steps: readonly Step[]): Tracker {
  const [start] = slotNamed('U-R');
  const [unflipped, movable] = [orbitOf(start, steps.slice(-2)), orbitOf(start, steps)];
  const edges = EDGES.filter(([sticker]) => movable.includes(sticker));
  const sides = edges.map(([first, second]) => (unflipped.includes(second) ? second : first));
  return track(steps, ORDER, sides, { areAlike: true });
}

function trackGroup(group: Group, steps: readonly Step[]): Tracker {
  if (group === FLIPS) return trackFlips(steps);
  const stickers = group.split(' ').map((name) => slotNamed(name)[0]);
  return track(steps, ORDER, stickers);
}

export function buildLink(plan: Plan): Link {
  const movesByFace = plan.faces.map(movesOfFace);
  const steps = movesByFace.map(([oneStep]) => [...effectOf(mechanism, oneStep)]);
  const trackers = new Map<Group, Tracker>();
  const trackerOf = (group: Group): Tracker => {
    const tracker = trackers.get(group) ?? trackGroup(group, steps);
    trackers.set(group, tracker);
    return tracker;
  };
  return {
    plan,
    steps,
    moves: movesByFace.flat(),
    pairs: plan.pairs.map(([first, second]) => [trackerOf(first), trackerOf(second)]),
  };
}
