/**
 * Expands a batch of nodes by the rules of `search/scalar-search.ts`. Which children survive
 * pruning is unpredictable, so lists are filtered without branches: each item is written, and the
 * count advances only if it is kept.
 */

import {
  ACTIVE,
  BOUND,
  CORNERS,
  EDGES,
  EXACT_EXCESS,
  FACES,
  NEAR_SOLVED_DEPTH,
  NEXT_FACES_AT,
  NODE_BYTES,
  OPEN_FACES,
  PASSIVE,
  PATH,
  PENDING,
  SIDE,
  SPARE_TURNS,
  SPECULATIVE_LEVELS,
  STEPS,
} from './layout';
import { lookUp, nearSolvedBound, Probe, tableFloor } from './lookup';
import { Pieces } from './pieces';

// An item of a list is the offset of a node in the batch. Its low bits hold the faces still to try
// (`PENDING`), or a turn (`OPEN_FACES`, `STEPS`), whose bounds are in the high bytes.
const LOW_BITS: u32 = NODE_BYTES - 1;
const OFFSET_BITS: u32 = 0xffff & ~LOW_BITS;
const PASSIVE_BOUND_SHIFT: u32 = 16;
const ACTIVE_BOUND_SHIFT: u32 = 24;

let isSpeculative = false;

export function setSpeculative(value: bool): void {
  isSpeculative = value;
}

/** Writes the children that may be solvable in `left` more turns, and returns how many. */
export function expand(workspace: usize, batch: usize, size: u32, left: u32, children: usize): u32 {
  const isStrict = isSpeculative && left > tableFloor && left <= tableFloor + SPECULATIVE_LEVELS;
  const limit = isStrict ? min<u32>(left, tableFloor + EXACT_EXCESS) : left;
  const nearerLimit = isStrict ? max<u32>(left - SPARE_TURNS, tableFloor) : left;
  const faces = listOpenFaces(workspace, batch, size, left, limit);
  let steps = listSteps(workspace, batch, faces, limit);
  steps = filterByActiveBound(workspace, batch, steps, limit, nearerLimit);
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
 * Lists the faces with a turn that the passive bound allows. Each round tries one face of every
 * node, so that a node which is pruned costs no further lookups. A node's `FACES` is overwritten
 * with 1, or with 0 if it is pruned.
 */
function listOpenFaces(workspace: usize, batch: usize, size: u32, left: u32, limit: u32): u32 {
  const floor = tableFloor;
  for (let at: u32 = 0; at < size; at++) {
    const offset = at * NODE_BYTES;
    store<u32>(workspace + (at << 2), offset | load<u8>(batch + offset, ACTIVE + FACES), PENDING);
  }
  let faces: u32 = 0;
  for (let pending = size; pending > 0;) {
    lookUpNextFaces(workspace, batch, pending);
    let kept: u32 = 0;
    for (let at: u32 = 0; at < pending; at++) {
      const item = load<u32>(workspace + (at << 2), PENDING);
      const node = batch + (item & OFFSET_BITS);
      const bound = Probe.bound(workspace, at, floor);
      const face = (item & OFFSET_BITS) | (3 * ctz(item)) | (bound << PASSIVE_BOUND_SHIFT);
      store<u32>(workspace + (faces << 2), face, OPEN_FACES);
      // The half turn keeps the node's own bound, and is one turn from the quarter turn.
      faces += u32(bound <= limit + u32(<u32>load<u8>(node, PASSIVE + BOUND) <= limit));

      const survives = u32(bound <= left + 2);
      const rest = item & (item - 1);
      store<u8>(node, survives, ACTIVE + FACES);
      store<u32>(workspace + (kept << 2), rest, PENDING);
      kept += survives & u32((rest & LOW_BITS) !== 0);
    }
    pending = kept;
  }
  return faces;
}

/** Looks up each pending node's passive view, after a quarter turn of its next face. */
function lookUpNextFaces(workspace: usize, batch: usize, pending: u32): void {
  for (let at: u32 = 0; at < pending; at++) {
    const item = load<u32>(workspace + (at << 2), PENDING);
    const view = batch + (item & OFFSET_BITS) + PASSIVE;
    const vectors = Pieces.vectorsOf(3 * ctz(item));
    const edges = Pieces.relabelEdges(Pieces.edges(view), vectors);
    Probe.write(workspace, at, edges, Pieces.relabelCorners(Pieces.corners(view), vectors));
  }
  lookUp(workspace, pending);
}

/** Lists the open faces' turns that the passive bound allows, unless their node was pruned since. */
function listSteps(workspace: usize, batch: usize, faces: u32, limit: u32): u32 {
  let steps: u32 = 0;
  for (let at: u32 = 0; at < faces; at++) {
    const quarter = load<u32>(workspace + (at << 2), OPEN_FACES);
    const node = batch + (quarter & OFFSET_BITS);
    const survives = <u32>load<u8>(node, ACTIVE + FACES);
    const halfBound = <u32>load<u8>(node, PASSIVE + BOUND);
    store<u32>(workspace + (steps << 2), quarter, STEPS);
    store<u32>(workspace + (steps << 2), quarter + 2, STEPS + 4);
    steps += 2 * (survives & u32(quarter >> PASSIVE_BOUND_SHIFT <= limit));
    const half = (quarter & (OFFSET_BITS | LOW_BITS)) + 1;
    store<u32>(workspace + (steps << 2), half | (halfBound << PASSIVE_BOUND_SHIFT), STEPS);
    steps += survives & u32(halfBound <= limit);
  }
  return steps;
}

/** Keeps the steps that the active bound does not prune, and records that bound in each. */
function filterByActiveBound(
  workspace: usize,
  batch: usize,
  steps: u32,
  limit: u32,
  nearerLimit: u32,
): u32 {
  const floor = tableFloor;
  for (let at: u32 = 0; at < steps; at++) {
    const step = load<u32>(workspace + (at << 2), STEPS);
    const view = batch + (step & OFFSET_BITS) + ACTIVE;
    const vectors = Pieces.vectorsOf(step & LOW_BITS);
    const edges = Pieces.moveEdges(Pieces.edges(view), vectors);
    Probe.write(workspace, at, edges, Pieces.moveCorners(Pieces.corners(view), vectors));
  }
  lookUp(workspace, steps);
  let kept: u32 = 0;
  for (let at: u32 = 0; at < steps; at++) {
    const bound = Probe.bound(workspace, at, floor);
    const step = load<u32>(workspace + (at << 2), STEPS);
    const nearer = min<u32>(bound, step >> PASSIVE_BOUND_SHIFT);
    store<u32>(workspace + (kept << 2), step | (bound << ACTIVE_BOUND_SHIFT), STEPS);
    kept += u32(bound <= limit) & u32(nearer <= nearerLimit);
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
