/** The SIMD search. It keeps its place in its workspace, so that it can run in short calls. */

import { expand, isSolved } from './expand';
import {
  BATCH,
  COUNTS,
  EXHAUSTED,
  FOUND,
  LEVEL_BYTES,
  LEVELS,
  LONGEST_PATH,
  NODE_BYTES,
  SEARCHING,
} from './layout';

export { describeTable, lookups } from './lookup';
export { markClass } from './mark';

/** Forgets any earlier search, and gives the address at which to write the root node. */
export function start(workspace: usize, turns: u32): usize {
  for (let level: u32 = 0; level <= <u32>LONGEST_PATH; level++) {
    setCount(workspace, level, u32(level === turns));
  }
  return nodeAt(workspace, turns, 0);
}

export function advance(workspace: usize, batches: u32): i32 {
  for (; batches > 0; batches--) {
    const level = nextLevel(workspace);
    if (level === 0) return EXHAUSTED;
    const size = min<u32>(countAt(workspace, level), BATCH);
    const staying = countAt(workspace, level) - size;
    const left = level - 1;
    const waiting = countAt(workspace, left);
    const children = nodeAt(workspace, left, waiting);
    const made = expand(workspace, nodeAt(workspace, level, staying), size, left, children);
    setCount(workspace, level, staying);
    if (left > 0) setCount(workspace, left, waiting + made);
    else if (keepSolved(children, made)) return FOUND;
  }
  return SEARCHING;
}

/** The deepest level with a full batch, which bounds every stack; or else the shallowest node's. */
function nextLevel(workspace: usize): u32 {
  let shallowest: u32 = 0;
  for (let level: u32 = 1; level <= <u32>LONGEST_PATH; level++) {
    const count = countAt(workspace, level);
    if (count >= <u32>BATCH) return level;
    if (count > 0) shallowest = level;
  }
  return shallowest;
}

/** Moves a solved leaf, if there is one, to the first place. */
function keepSolved(leaves: usize, count: u32): bool {
  for (let at: u32 = 0; at < count; at++) {
    const leaf = leaves + at * NODE_BYTES;
    if (!isSolved(leaf)) continue;
    memory.copy(leaves, leaf, NODE_BYTES);
    return true;
  }
  return false;
}

function nodeAt(workspace: usize, level: u32, index: u32): usize {
  return workspace + LEVELS + level * LEVEL_BYTES + index * NODE_BYTES;
}

function countAt(workspace: usize, level: u32): u32 {
  return load<u32>(workspace + (level << 2), COUNTS);
}

function setCount(workspace: usize, level: u32, count: u32): void {
  store<u32>(workspace + (level << 2), count, COUNTS);
}
