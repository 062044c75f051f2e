/**
 * The inner loop of `generator.ts`. Here a walk and a symmetry combine into one shuffle, which
 * carries a whole list of edges home.
 */

import {
  BACK,
  EDGE_FLIPS,
  EDGE_NAMES,
  EDGE_SOURCES,
  EDGES,
  FRONT,
  GROUP_BYTES,
  GROUP_ENTRIES,
  LIST_AT,
  LIST_STARTS_AT,
  LISTED_BYTES,
  NEXT_FACES_AT,
  NODE_BYTES,
  PROBES,
  SYMMETRY_BITS,
  SYMMETRY_BYTES,
  SYMMETRIES_AT,
  SYMMETRY_MASK,
  TABLE_AT,
  UNDONE_BY_AT,
} from './layout';
import { Index, tableFlipBits, tableFloor } from './lookup';
import { Pieces } from './pieces';

let markedClass: u32 = 0;
let markedDistance: u32 = 0;

/**
 * Marks what is `walk` turns beyond the list. The caller has put a node at the workspace's
 * `PROBES`: the class's representative in front, and a solved cube behind to record the way back.
 */
export function markClass(
  workspace: usize,
  cornerClass: u32,
  distance: u32,
  walk: u32,
  faces: u32,
): void {
  markedClass = cornerClass;
  markedDistance = distance;
  walkOn(workspace + PROBES, walk, faces);
}

function walkOn(node: usize, walk: u32, faces: u32): void {
  const next = node + NODE_BYTES;
  for (; faces !== 0; faces &= faces - 1) {
    const first = 3 * ctz(faces);
    for (let turn = first; turn < first + 3; turn++) {
      Pieces.turn(node + FRONT, turn, next + FRONT);
      Pieces.turnOpposite(node + BACK, turn, next + BACK);
      if (walk > 1) walkOn(next, walk - 1, load<u8>(turn, NEXT_FACES_AT));
      else carryHome(next, next + NODE_BYTES);
    }
  }
}

/** `vectors` is free space, for the shuffle. */
function carryHome(node: usize, vectors: usize): void {
  const corners = Index.ofCorners(node + FRONT);
  const undoing = <u32>load<u8>(corners & SYMMETRY_MASK, UNDONE_BY_AT);
  const symmetry = SYMMETRIES_AT + undoing * SYMMETRY_BYTES;
  const wayBack = v128.load(node, BACK + EDGES);
  const sources = i8x16.swizzle(v128.load(symmetry, EDGE_SOURCES), Pieces.names(wayBack));
  const flips = i8x16.swizzle(v128.load(symmetry, EDGE_FLIPS), Pieces.names(wayBack));
  v128.store(vectors, sources, EDGE_SOURCES);
  v128.store(vectors, v128.xor(flips, Pieces.twists(wayBack)), EDGE_FLIPS);
  v128.store(vectors, v128.load(symmetry, EDGE_NAMES), EDGE_NAMES);
  const starts = LIST_STARTS_AT + ((corners >> SYMMETRY_BITS) << 2);
  markList(load<u32>(starts) * LISTED_BYTES, load<u32>(starts, 4) * LISTED_BYTES, vectors);
}

function markList(start: usize, end: usize, vectors: usize): void {
  const cornerClass = markedClass;
  const distance = markedDistance;
  const flipBits = tableFlipBits;
  const excess = distance - tableFloor;
  for (let at = start; at < end; at += LISTED_BYTES) {
    const entry = Index.ofEdges(v128.load(at, LIST_AT), vectors, cornerClass, flipBits);
    const shift = (entry & 3) << 1;
    const others = (<u32>load<u8>(entry >> 2, TABLE_AT)) & ~(3 << shift);
    store<u8>(entry >> 2, others | (excess << shift), TABLE_AT);
    if (excess === 0) {
      const group = (entry / GROUP_ENTRIES) * GROUP_BYTES;
      store<u8>(group, ((<u32>load<u8>(group, TABLE_AT)) & ~15) | distance, TABLE_AT);
    }
  }
}
