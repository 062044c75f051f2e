/** The SIMD search. All its state is in the workspace, so it can be resumed in short calls. */

import { expand, isSolved, setSpeculative } from './expand';
import {
  COUNTS,
  EXHAUSTED,
  FOUND,
  LEVEL_BYTES,
  LEVELS,
  MAX_PATH_LENGTH,
  NODE_BATCH_SIZE,
  NODE_BYTES,
  SEARCHING,
} from './layout';

export { setTableFormat, lookups } from './lookup';
export { markClass } from './mark';

/** Resets the search, and returns the address at which to write the root node. */
export function start(workspace: usize, turns: u32, isSpeculative: bool): usize {
  setSpeculative(isSpeculative);
  for (let level: u32 = 0; level <= <u32>MAX_PATH_LENGTH; level++) {
    setCount(workspace, level, u32(level === turns));
  }
  return nodeAt(workspace, turns, 0);
}

export function advance(workspace: usize, batches: u32): i32 {
  for (; batches > 0; batches--) {
    const level = nextLevel(workspace);
    if (level === 0) return EXHAUSTED;
    const size = min<u32>(countAt(workspace, level), NODE_BATCH_SIZE);
    const unexpanded = countAt(workspace, level) - size;
    const left = level - 1;
    const queued = countAt(workspace, left);
    const children = nodeAt(workspace, left, queued);
    const childCount = expand(
      workspace,
      nodeAt(workspace, level, unexpanded),
      size,
      left,
      children,
    );
    setCount(workspace, level, unexpanded);
    if (left > 0) setCount(workspace, left, queued + childCount);
    else if (findSolvedLeaf(children, childCount)) return FOUND;
  }
  return SEARCHING;
}

/**
 * The level to expand next: the deepest with a full batch, which bounds the size of every stack, or
 * else the shallowest that has a node. 0 if all are empty.
 */
function nextLevel(workspace: usize): u32 {
  let shallowest: u32 = 0;
  for (let level: u32 = 1; level <= <u32>MAX_PATH_LENGTH; level++) {
    const count = countAt(workspace, level);
    if (count >= <u32>NODE_BATCH_SIZE) return level;
    if (count > 0) shallowest = level;
  }
  return shallowest;
}

/** Moves a solved leaf to the start of `leaves`. Returns whether there was one. */
function findSolvedLeaf(leaves: usize, count: u32): bool {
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
