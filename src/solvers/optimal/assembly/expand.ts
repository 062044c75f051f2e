/**
 * Expands a batch of nodes by the rules of `search/scalar-search.ts`. Which children survive
 * pruning is unpredictable, so lists are filtered without branches: each item is written, and the
 * count advances only if it is kept.
 */

import {
  ACTIVE,
  BOUND,
  BOUNDS,
  CORNERS,
  EDGES,
  FACES,
  NEAR_SOLVED_DEPTH,
  NEXT_FACES_AT,
  NODE_BYTES,
  PASSIVE,
  PATH,
  PENDING,
  PROBES,
  SIDE,
  STEPS,
  VIEW_BYTES,
} from './layout';
import { lookUp, nearSolvedBound } from './lookup';
import { Pieces } from './pieces';

// An item of `PENDING` or `STEPS` is the offset of a node in the batch. Its low bits hold the faces
// still to try (`PENDING`) or a turn (`STEPS`). A step also has its two bounds in the high bytes.
const LOW_BITS: u32 = NODE_BYTES - 1;
const OFFSET_BITS: u32 = 0xffff & ~LOW_BITS;
const PASSIVE_BOUND_SHIFT: u32 = 16;
const ACTIVE_BOUND_SHIFT: u32 = 24;

/** Writes the children that may be solvable in `left` more turns, and returns how many. */
export function expand(workspace: usize, batch: usize, size: u32, left: u32, children: usize): u32 {
  let steps = listStepsByPassiveBound(workspace, batch, size, left);
  steps = dropStepsOfPrunedNodes(workspace, batch, steps);
  steps = filterByActiveBound(workspace, batch, steps, left);
  let childCount: u32 = 0;
  for (let at: u32 = 0; at < steps; at++) {
    const step = load<u32>(workspace + (at << 2), STEPS);
    const child = children + childCount * NODE_BYTES;
    makeChild(batch + (step & OFFSET_BITS), step, left, child);
    if (left > <u32>NEAR_SOLVED_DEPTH || nearSolvedBound(child) <= left) childCount++;
  }
  return childCount;
}

/**
 * Lists the steps that the passive bound does not prune. Each round tries one face of every node,
 * so that a node which is pruned costs no further lookups.
 */
function listStepsByPassiveBound(workspace: usize, batch: usize, size: u32, left: u32): u32 {
  for (let at: u32 = 0; at < size; at++) {
    const offset = at * NODE_BYTES;
    store<u32>(workspace + (at << 2), offset | load<u8>(batch + offset, ACTIVE + FACES), PENDING);
  }
  let steps: u32 = 0;
  for (let pending = size; pending > 0; pending = advanceFaces(workspace, batch, pending, left)) {
    for (let at: u32 = 0; at < pending; at++) {
      const item = load<u32>(workspace + (at << 2), PENDING);
      const passive = batch + (item & OFFSET_BITS) + PASSIVE;
      Pieces.premove(passive, 3 * ctz(item), workspace + PROBES + at * VIEW_BYTES);
    }
    lookUp(workspace, pending);
    steps = addSteps(workspace, batch, pending, left, steps);
  }
  return steps;
}

/** Appends the turns of each pending node's current face that the passive bound allows. */
function addSteps(workspace: usize, batch: usize, pending: u32, left: u32, steps: u32): u32 {
  for (let at: u32 = 0; at < pending; at++) {
    const item = load<u32>(workspace + (at << 2), PENDING);
    const step = (item & OFFSET_BITS) | (3 * ctz(item));
    const quarterBound = <u32>load<u8>(workspace + at, BOUNDS);
    const halfBound = <u32>load<u8>(batch + (item & OFFSET_BITS), PASSIVE + BOUND);
    const quarter = step | (quarterBound << PASSIVE_BOUND_SHIFT);
    store<u32>(workspace + (steps << 2), quarter, STEPS);
    store<u32>(workspace + (steps << 2), quarter + 2, STEPS + 4);
    steps += 2 * u32(quarterBound <= left);
    store<u32>(workspace + (steps << 2), (step + 1) | (halfBound << PASSIVE_BOUND_SHIFT), STEPS);
    steps += u32(halfBound <= left) & u32(quarterBound <= left + 1);
  }
  return steps;
}

/**
 * Drops the face just tried from each pending node, and keeps the nodes that have more. It
 * overwrites the node's `FACES` with 1, or with 0 if the node is pruned.
 */
function advanceFaces(workspace: usize, batch: usize, pending: u32, left: u32): u32 {
  let kept: u32 = 0;
  for (let at: u32 = 0; at < pending; at++) {
    const item = load<u32>(workspace + (at << 2), PENDING);
    const survives = u32(<u32>load<u8>(workspace + at, BOUNDS) <= left + 2);
    const rest = item & (item - 1);
    store<u8>(batch + (item & OFFSET_BITS), survives, ACTIVE + FACES);
    store<u32>(workspace + (kept << 2), rest, PENDING);
    kept += survives & u32((rest & LOW_BITS) !== 0);
  }
  return kept;
}

/** Drops the steps of nodes that were pruned after those steps were listed. */
function dropStepsOfPrunedNodes(workspace: usize, batch: usize, steps: u32): u32 {
  let kept: u32 = 0;
  for (let at: u32 = 0; at < steps; at++) {
    const step = load<u32>(workspace + (at << 2), STEPS);
    store<u32>(workspace + (kept << 2), step, STEPS);
    kept += load<u8>(batch + (step & OFFSET_BITS), ACTIVE + FACES);
  }
  return kept;
}

/** Keeps the steps that the active bound does not prune, and records that bound in each. */
function filterByActiveBound(workspace: usize, batch: usize, steps: u32, left: u32): u32 {
  for (let at: u32 = 0; at < steps; at++) {
    const step = load<u32>(workspace + (at << 2), STEPS);
    const active = batch + (step & OFFSET_BITS) + ACTIVE;
    Pieces.turn(active, step & LOW_BITS, workspace + PROBES + at * VIEW_BYTES);
  }
  lookUp(workspace, steps);
  let kept: u32 = 0;
  for (let at: u32 = 0; at < steps; at++) {
    const bound = <u32>load<u8>(workspace + at, BOUNDS);
    const step = load<u32>(workspace + (at << 2), STEPS);
    store<u32>(workspace + (kept << 2), step | (bound << ACTIVE_BOUND_SHIFT), STEPS);
    kept += u32(bound <= left);
  }
  return kept;
}

function makeChild(parent: usize, step: u32, left: u32, child: usize): void {
  const turn = step & LOW_BITS;
  const side = <u32>load<u8>(parent, ACTIVE + SIDE);
  const turnedBound = step >> ACTIVE_BOUND_SHIFT;
  const otherBound = (step >> PASSIVE_BOUND_SHIFT) & 0xff;
  const turnedFaces = <u32>load<u8>(turn, NEXT_FACES_AT);
  const otherFaces = <u32>load<u8>(parent, PASSIVE + FACES);
  const swaps = u32(
    expansionCost(otherBound, otherFaces) < expansionCost(turnedBound, turnedFaces),
  );
  const turned = child + swaps * PASSIVE;
  const other = child + (swaps ^ 1) * PASSIVE;
  Pieces.turn(parent + ACTIVE, turn, turned);
  Pieces.premove(parent + PASSIVE, turn, other);
  annotate(turned, turnedFaces, turnedBound, side);
  annotate(other, otherFaces, otherBound, load<u8>(parent, PASSIVE + SIDE));
  v128.store(child, v128.load(parent, PATH), PATH);
  store<u8>(child + left, turn | side, PATH);
}

function expansionCost(bound: u32, faces: u32): u32 {
  return (bound << 3) + popcnt(faces);
}

/** One store writes `FACES`, `BOUND` and `SIDE`, which are adjacent bytes. */
function annotate(view: usize, faces: u32, bound: u32, side: u32): void {
  store<u32>(view, faces | (bound << 8) | (side << 16), FACES);
}

/** The constants are the bytes of `SOLVED_VIEW`, read as little-endian words. */
export function isSolved(view: usize): bool {
  return (
    load<u64>(view, EDGES) === 0x0706050403020100 &&
    load<u32>(view, EDGES + 8) === 0x0b0a0908 &&
    load<u64>(view, CORNERS) === 0x070e050c0b020900
  );
}
