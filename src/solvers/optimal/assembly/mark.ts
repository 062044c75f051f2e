/**
 * The inner loop of `table/generator.ts`. The inverse of a walk and a symmetry are composed into
 * one shuffle, which maps a whole list of edges back to the class being written.
 */

import {
  ACTIVE,
  EDGE_FLIPS,
  EDGE_LABELS,
  EDGE_SOURCES,
  EDGES,
  GROUP_BYTES,
  GROUP_ENTRIES,
  INVERSE_SYMMETRIES_AT,
  LIST_AT,
  LIST_STARTS_AT,
  LISTED_BYTES,
  NEXT_FACES_AT,
  NODE_BYTES,
  PASSIVE,
  PROBES,
  SYMMETRIES_AT,
  SYMMETRY_BITS,
  SYMMETRY_BYTES,
  SYMMETRY_MASK,
  TABLE_AT,
} from './layout';
import { tableFlipMask, tableFloor, TableIndex } from './lookup';
import { Pieces } from './pieces';

let markedClass: u32 = 0;
let markedDistance: u32 = 0;

/**
 * Writes `distance` for the states that are `walkLength` turns beyond the list. The caller has put
 * a node at the workspace's `PROBES`: its active view is the class's representative, and its
 * passive view a solved cube, which accumulates the inverse of the walk.
 */
export function markClass(
  workspace: usize,
  cornerClass: u32,
  distance: u32,
  walkLength: u32,
  faces: u32,
): void {
  markedClass = cornerClass;
  markedDistance = distance;
  extendWalk(workspace + PROBES, walkLength, faces);
}

function extendWalk(node: usize, walkLength: u32, faces: u32): void {
  const next = node + NODE_BYTES;
  for (; faces !== 0; faces &= faces - 1) {
    const first = 3 * ctz(faces);
    for (let turn = first; turn < first + 3; turn++) {
      Pieces.turn(node + ACTIVE, turn, next + ACTIVE);
      Pieces.premove(node + PASSIVE, turn, next + PASSIVE);
      if (walkLength > 1) extendWalk(next, walkLength - 1, load<u8>(turn, NEXT_FACES_AT));
      else markFromWalkEnd(next, next + NODE_BYTES);
    }
  }
}

/** Marks the list of the class at the end of a walk. `vectors` is scratch space for the shuffle. */
function markFromWalkEnd(node: usize, vectors: usize): void {
  const corners = TableIndex.ofCorners(Pieces.corners(node + ACTIVE));
  const inverseIndex = <u32>load<u8>(corners & SYMMETRY_MASK, INVERSE_SYMMETRIES_AT);
  const symmetry = SYMMETRIES_AT + inverseIndex * SYMMETRY_BYTES;
  const inverseWalk = v128.load(node, PASSIVE + EDGES);
  const sources = i8x16.swizzle(v128.load(symmetry, EDGE_SOURCES), Pieces.labels(inverseWalk));
  const flips = i8x16.swizzle(v128.load(symmetry, EDGE_FLIPS), Pieces.labels(inverseWalk));
  v128.store(vectors, sources, EDGE_SOURCES);
  v128.store(vectors, v128.xor(flips, Pieces.twists(inverseWalk)), EDGE_FLIPS);
  v128.store(vectors, v128.load(symmetry, EDGE_LABELS), EDGE_LABELS);
  const starts = LIST_STARTS_AT + ((corners >> SYMMETRY_BITS) << 2);
  markList(load<u32>(starts) * LISTED_BYTES, load<u32>(starts, 4) * LISTED_BYTES, vectors);
}

function markList(start: usize, end: usize, vectors: usize): void {
  const cornerClass = markedClass;
  const distance = markedDistance;
  const flipMask = tableFlipMask;
  const excess = distance - tableFloor;
  for (let at = start; at < end; at += LISTED_BYTES) {
    const entry = TableIndex.ofEdges(v128.load(at, LIST_AT), vectors, cornerClass, flipMask);
    const shift = (entry & 3) << 1;
    const others = (<u32>load<u8>(entry >> 2, TABLE_AT)) & ~(3 << shift);
    store<u8>(entry >> 2, others | (excess << shift), TABLE_AT);
    if (excess === 0) {
      const group = (entry / GROUP_ENTRIES) * GROUP_BYTES;
      store<u8>(group, ((<u32>load<u8>(group, TABLE_AT)) & ~15) | distance, TABLE_AT);
    }
  }
}
