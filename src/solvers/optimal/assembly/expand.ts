/**
 * Expands a batch of nodes by the rules of `plain-search.ts`. Which children survive cannot be
 * predicted, so lists are filtered without branches: write the item, then count it or not.
 */

import {
  BACK,
  BOUND,
  BOUNDS,
  CORNERS,
  EDGES,
  FACES,
  FRONT,
  LIVE,
  NEARBY_DEPTH,
  NEXT_FACES_AT,
  NODE_BYTES,
  PATH,
  PROBES,
  SIDE,
  STEPS,
  VIEW_BYTES,
} from './layout';
import { lookUp, nearbyBound } from './lookup';
import { Pieces } from './pieces';

// An item of `LIVE` or `STEPS` is a node's offset in the batch, whose low bits are free to hold
// the faces still to try, or a turn. A step has its two bounds above that.
const LOW_BITS: u32 = NODE_BYTES - 1;
const OFFSET_BITS: u32 = 0xffff & ~LOW_BITS;
const BACK_BOUND_SHIFT: u32 = 16;
const FRONT_BOUND_SHIFT: u32 = 24;

/** Writes at `children` those that may be solved in `left` more turns, and counts them. */
export function expand(workspace: usize, batch: usize, size: u32, left: u32, children: usize): u32 {
  let steps = stepsPassingBack(workspace, batch, size, left);
  steps = dropRefuted(workspace, batch, steps);
  steps = keepPassingFront(workspace, batch, steps, left);
  let made: u32 = 0;
  for (let at: u32 = 0; at < steps; at++) {
    const step = load<u32>(workspace + (at << 2), STEPS);
    const child = children + made * NODE_BYTES;
    makeChild(batch + (step & OFFSET_BITS), step, left, child);
    if (left > <u32>NEARBY_DEPTH || nearbyBound(child) <= left) made++;
  }
  return made;
}

/** Tries one face of every node in each round, so that a refuted node costs no more lookups. */
function stepsPassingBack(workspace: usize, batch: usize, size: u32, left: u32): u32 {
  for (let at: u32 = 0; at < size; at++) {
    const offset = at * NODE_BYTES;
    store<u32>(workspace + (at << 2), offset | load<u8>(batch + offset, FRONT + FACES), LIVE);
  }
  let steps: u32 = 0;
  for (let live = size; live > 0; live = nextFaces(workspace, batch, live, left)) {
    for (let at: u32 = 0; at < live; at++) {
      const item = load<u32>(workspace + (at << 2), LIVE);
      const back = batch + (item & OFFSET_BITS) + BACK;
      Pieces.turnOpposite(back, 3 * ctz(item), workspace + PROBES + at * VIEW_BYTES);
    }
    lookUp(workspace, live);
    steps = addSteps(workspace, batch, live, left, steps);
  }
  return steps;
}

function addSteps(workspace: usize, batch: usize, live: u32, left: u32, steps: u32): u32 {
  for (let at: u32 = 0; at < live; at++) {
    const item = load<u32>(workspace + (at << 2), LIVE);
    const step = (item & OFFSET_BITS) | (3 * ctz(item));
    const quarterBound = <u32>load<u8>(workspace + at, BOUNDS);
    const halfBound = <u32>load<u8>(batch + (item & OFFSET_BITS), BACK + BOUND);
    const quarter = step | (quarterBound << BACK_BOUND_SHIFT);
    store<u32>(workspace + (steps << 2), quarter, STEPS);
    store<u32>(workspace + (steps << 2), quarter + 2, STEPS + 4);
    steps += 2 * u32(quarterBound <= left);
    store<u32>(workspace + (steps << 2), (step + 1) | (halfBound << BACK_BOUND_SHIFT), STEPS);
    steps += u32(halfBound <= left) & u32(quarterBound <= left + 1);
  }
  return steps;
}

/** Keeps the nodes that have faces to try. A refuted node is marked by having none at all. */
function nextFaces(workspace: usize, batch: usize, live: u32, left: u32): u32 {
  let kept: u32 = 0;
  for (let at: u32 = 0; at < live; at++) {
    const item = load<u32>(workspace + (at << 2), LIVE);
    const stands = u32(<u32>load<u8>(workspace + at, BOUNDS) <= left + 2);
    const rest = item & (item - 1);
    store<u8>(batch + (item & OFFSET_BITS), stands, FRONT + FACES);
    store<u32>(workspace + (kept << 2), rest, LIVE);
    kept += stands & u32((rest & LOW_BITS) !== 0);
  }
  return kept;
}

function dropRefuted(workspace: usize, batch: usize, steps: u32): u32 {
  let kept: u32 = 0;
  for (let at: u32 = 0; at < steps; at++) {
    const step = load<u32>(workspace + (at << 2), STEPS);
    store<u32>(workspace + (kept << 2), step, STEPS);
    kept += load<u8>(batch + (step & OFFSET_BITS), FRONT + FACES);
  }
  return kept;
}

function keepPassingFront(workspace: usize, batch: usize, steps: u32, left: u32): u32 {
  for (let at: u32 = 0; at < steps; at++) {
    const step = load<u32>(workspace + (at << 2), STEPS);
    const front = batch + (step & OFFSET_BITS) + FRONT;
    Pieces.turn(front, step & LOW_BITS, workspace + PROBES + at * VIEW_BYTES);
  }
  lookUp(workspace, steps);
  let kept: u32 = 0;
  for (let at: u32 = 0; at < steps; at++) {
    const bound = <u32>load<u8>(workspace + at, BOUNDS);
    const step = load<u32>(workspace + (at << 2), STEPS);
    store<u32>(workspace + (kept << 2), step | (bound << FRONT_BOUND_SHIFT), STEPS);
    kept += u32(bound <= left);
  }
  return kept;
}

function makeChild(parent: usize, step: u32, left: u32, child: usize): void {
  const turn = step & LOW_BITS;
  const side = <u32>load<u8>(parent, FRONT + SIDE);
  const turnedBound = step >> FRONT_BOUND_SHIFT;
  const otherBound = (step >> BACK_BOUND_SHIFT) & 0xff;
  const turnedFaces = <u32>load<u8>(turn, NEXT_FACES_AT);
  const otherFaces = <u32>load<u8>(parent, BACK + FACES);
  const swaps = u32(effort(otherBound, otherFaces) < effort(turnedBound, turnedFaces));
  const turned = child + swaps * BACK;
  const other = child + (swaps ^ 1) * BACK;
  Pieces.turn(parent + FRONT, turn, turned);
  Pieces.turnOpposite(parent + BACK, turn, other);
  annotate(turned, turnedFaces, turnedBound, side);
  annotate(other, otherFaces, otherBound, load<u8>(parent, BACK + SIDE));
  v128.store(child, v128.load(parent, PATH), PATH);
  store<u8>(child + left, turn | side, PATH);
}

function effort(bound: u32, faces: u32): u32 {
  return (bound << 3) + popcnt(faces);
}

/** `FACES`, `BOUND` and `SIDE` are adjacent bytes. */
function annotate(view: usize, faces: u32, bound: u32, side: u32): void {
  store<u32>(view, faces | (bound << 8) | (side << 16), FACES);
}

/** Compares with the bytes of `SOLVED_VIEW`, last slot first. */
export function isSolved(view: usize): bool {
  return (
    load<u64>(view, EDGES) === 0x0706050403020100 &&
    load<u32>(view, EDGES + 8) === 0x0b0a0908 &&
    load<u64>(view, CORNERS) === 0x070e050c0b020900
  );
}
