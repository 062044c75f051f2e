/**
 * Edges in 31 bits, for generating tables: the slots of the E slice, those of the M slice, and the
 * flips. Turns and symmetries only move, add and toggle these bits, so the image of a key is the
 * XOR of its three parts' images, and those tables are small enough to stay in the cache.
 */

import type { TaskContext } from '../../../core/task.js';
import { choose, unrankSubset } from '../../../search/ranking.js';
import { bitCount } from '../../../util/bit-count.js';
import { range } from '../../../util/numbers.js';
import { EDGES } from '../assembly/layout.js';
import { E_SLICE, flipsOf, M_SLICE, placeInBlock, SLICE_EDGES, slotsOf } from './edges.js';
import { EDGE_COUNT, edgeByte, newView, type ViewMap } from './views.js';

/** An even number of the twelve edges is flipped, so the last flip follows from the others. */
const FLIP_BITS = EDGE_COUNT - 1;
/** A set of four slots shares its code with its complement, which has eight and so is no slice. */
const CODE_BITS = EDGE_COUNT - 2;
const FLIP_MASK = (1 << FLIP_BITS) - 1;
const CODE_MASK = (1 << CODE_BITS) - 1;
const E_SHIFT = FLIP_BITS + CODE_BITS;

function codeOf(slots: number): number {
  return (slots >> (EDGE_COUNT - 1) ? ~slots : slots) & CODE_MASK;
}

const SLOTS_OF_CODE = new Uint16Array(CODE_MASK + 1);
for (const rank of range(choose(EDGE_COUNT, SLICE_EDGES))) {
  const slots = unrankSubset(rank, SLICE_EDGES);
  SLOTS_OF_CODE[codeOf(slots)] = slots;
}

export function edgeKey(view: Uint8Array): number {
  const [e, m] = [slotsOf(E_SLICE, view), slotsOf(M_SLICE, view)];
  return (codeOf(e) << E_SHIFT) | (codeOf(m) << FLIP_BITS) | flipsOf(view, FLIP_BITS);
}

export function placeOfKey(key: number): number {
  return placeInBlock(SLOTS_OF_CODE[key >> E_SHIFT], SLOTS_OF_CODE[(key >> FLIP_BITS) & CODE_MASK]);
}

export interface EdgeKeyMap {
  readonly ofE: Int32Array;
  readonly ofM: Int32Array;
  readonly ofFlips: Int32Array;
}

/** Replaces each of some keys by its image. */
export function mapKeys(map: EdgeKeyMap, keys: Int32Array, start: number, end: number): void {
  const { ofE, ofM, ofFlips } = map;
  for (let at = start; at < end; at++) {
    const key = keys[at];
    keys[at] = ofE[key >> E_SHIFT] ^ ofM[(key >> FLIP_BITS) & CODE_MASK] ^ ofFlips[key & FLIP_MASK];
  }
}

// One edge stands for its whole slice, since a key cannot tell them apart.
const [E_EDGE, M_EDGE, S_EDGE] = [E_SLICE, M_SLICE, ~(E_SLICE | M_SLICE)].map((slice) =>
  range(EDGE_COUNT).findIndex((edge) => (slice >> edge) & 1),
);

/** Writes edges that have this key. */
export function writeExample(key: number, target: Uint8Array, at: number): void {
  const e = SLOTS_OF_CODE[key >> E_SHIFT];
  const m = SLOTS_OF_CODE[(key >> FLIP_BITS) & CODE_MASK];
  const flips = allFlips(key & FLIP_MASK);
  for (let slot = 0; slot < EDGE_COUNT; slot++) {
    const edge =
      S_EDGE + ((e >> slot) & 1) * (E_EDGE - S_EDGE) + ((m >> slot) & 1) * (M_EDGE - S_EDGE);
    target[at + slot] = edgeByte(edge, (flips >> slot) & 1);
  }
}

function allFlips(flips: number): number {
  return flips | ((bitCount(flips) & 1) << FLIP_BITS);
}

function keyMapOf(map: ViewMap): EdgeKeyMap {
  const [example, image] = [newView(), newView()];
  /** The image of a key with one part: `byte` in these slots, and a plain S edge in the rest. */
  function imageOf(slots: number, byte: number): number {
    for (let slot = 0; slot < EDGE_COUNT; slot++) {
      example[EDGES + slot] = (slots >> slot) & 1 ? byte : S_EDGE;
    }
    return edgeKey(map.applyToEdges(example, image));
  }
  const sliceImages = (edge: number): Int32Array =>
    new Int32Array(SLOTS_OF_CODE).map((slots) => slots && imageOf(slots, edge));
  return {
    ofE: sliceImages(E_EDGE),
    ofM: sliceImages(M_EDGE),
    ofFlips: new Int32Array(FLIP_MASK + 1).map((_, flips) =>
      imageOf(allFlips(flips), edgeByte(S_EDGE, 1)),
    ),
  };
}

export async function edgeKeyMaps(
  maps: readonly ViewMap[],
  context: TaskContext,
): Promise<EdgeKeyMap[]> {
  const keyMaps: EdgeKeyMap[] = [];
  for (const map of maps) {
    keyMaps.push(keyMapOf(map));
    await context.checkpoint();
  }
  return keyMaps;
}
