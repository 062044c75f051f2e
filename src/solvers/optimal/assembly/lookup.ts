/**
 * Reads the pattern table for many views at once. Nearly every read misses the CPU cache, so each
 * stage is a separate loop of independent iterations, which lets the misses overlap.
 */

import {
  BLOCK_ENTRIES,
  CORNER_CLASSES_AT,
  CORNERS,
  E_PLACES_AT,
  E_SLICE_BIT,
  EDGES,
  EIGHT_CHOOSE_FOUR,
  ENTRIES,
  FETCHED,
  GROUP_BYTES,
  GROUP_ENTRIES,
  HASH_FACTOR,
  M_HIGH_RANKS_AT,
  M_LOW_RANKS_AT,
  M_SLICE_BIT,
  NEAR_SOLVED_AT,
  NEAR_SOLVED_BITS,
  PROBE_BYTES,
  PROBES,
  ROW_ENTRIES,
  SYMMETRIES_AT,
  SYMMETRY_BITS,
  SYMMETRY_BYTES,
  SYMMETRY_MASK,
  TABLE_AT,
  TETRAD_BIT,
  TETRAD_RANKS_AT,
  TWIST_BIT,
  TWIST_RANKS_AT,
} from './layout';
import { Pieces } from './pieces';

const LOW_SLOTS: u32 = 0x03f;
const HIGH_SLOTS: u32 = 0xfc0;
const HALF_SLOTS: u32 = 6;

export let tableFlipMask: u32 = 0;
export let tableFloor: u32 = 0;
let lookupCount: u64 = 0;

export function setTableFormat(flipBits: u32, floor: u32): void {
  tableFlipMask = (1 << flipBits) - 1;
  tableFloor = floor;
}

export function lookups(): f64 {
  return <f64>lookupCount;
}

export class TableIndex {
  /** The corners' class, packed above the symmetry that leads to its representative. */
  @inline static ofCorners(corners: v128): u32 {
    const ones = <u32>load<u16>(Pieces.cornerBits(corners, TWIST_BIT) << 1, TWIST_RANKS_AT);
    const twos = <u32>load<u16>(Pieces.cornerBits(corners, TWIST_BIT + 1) << 1, TWIST_RANKS_AT);
    const tetrad = <u32>load<u8>(Pieces.cornerBits(corners, TETRAD_BIT), TETRAD_RANKS_AT);
    return load<u32>(((ones + 2 * twos) * EIGHT_CHOOSE_FOUR + tetrad) << 2, CORNER_CLASSES_AT);
  }

  /** The index of the entry for these edges, after the symmetry whose vectors are at `symmetry`. */
  @inline static ofEdges(original: v128, symmetry: usize, cornerClass: u32, flipMask: u32): u32 {
    const edges = Pieces.relabelEdges(Pieces.moveEdges(original, symmetry), symmetry);
    const e = Pieces.bits(edges, E_SLICE_BIT) & (LOW_SLOTS | HIGH_SLOTS);
    const m = Pieces.bits(edges, M_SLICE_BIT);
    const row =
      <u32>load<u8>((e & LOW_SLOTS) | ((m & LOW_SLOTS) << HALF_SLOTS), M_LOW_RANKS_AT) +
      <u32>load<u8>((e >> HALF_SLOTS) | (m & HIGH_SLOTS), M_HIGH_RANKS_AT);
    const flips = Pieces.bits(edges, TWIST_BIT) & flipMask;
    const block = cornerClass * (flipMask + 1) + flips;
    return block * BLOCK_ENTRIES + row * ROW_ENTRIES + load<u16>(e << 1, E_PLACES_AT);
  }
}

/** A probe is written, then looked up with all the others, and then read. */
export class Probe {
  @inline static write(workspace: usize, at: u32, edges: v128, corners: v128): void {
    v128.store(workspace + at * PROBE_BYTES, edges, PROBES);
    store<u32>(workspace + (at << 2), TableIndex.ofCorners(corners), ENTRIES);
  }

  @inline static bound(workspace: usize, at: u32, floor: u32): u32 {
    const entry = load<u32>(workspace + (at << 2), ENTRIES);
    const excess = ((<u32>load<u8>(workspace + at, FETCHED)) >> ((entry & 3) << 1)) & 3;
    // Few entries are at the floor or under, so this branch is well predicted.
    if (excess !== 0) return floor + excess;
    return (<u32>load<u8>((entry / GROUP_ENTRIES) * GROUP_BYTES, TABLE_AT)) & 15;
  }
}

/** Looks up the workspace's first `count` probes. */
export function lookUp(workspace: usize, count: u32): void {
  lookupCount += count;
  indexEntries(workspace, count);
  fetchEntries(workspace, count);
}

function indexEntries(workspace: usize, count: u32): void {
  const flipMask = tableFlipMask;
  for (let at: u32 = 0; at < count; at++) {
    const corners = load<u32>(workspace + (at << 2), ENTRIES);
    const symmetry = SYMMETRIES_AT + (corners & SYMMETRY_MASK) * SYMMETRY_BYTES;
    const edges = v128.load(workspace + at * PROBE_BYTES, PROBES);
    const entry = TableIndex.ofEdges(edges, symmetry, corners >> SYMMETRY_BITS, flipMask);
    store<u32>(workspace + (at << 2), entry, ENTRIES);
  }
}

function fetchEntries(workspace: usize, count: u32): void {
  for (let at: u32 = 0; at < count; at++) {
    const entry = load<u32>(workspace + (at << 2), ENTRIES);
    store<u8>(workspace + at, load<u8>(entry >> 2, TABLE_AT), FETCHED);
  }
}

/** A lower bound from the table of positions near solved. */
export function nearSolvedBound(view: usize): u32 {
  let hash = mix(0, load<u32>(view, EDGES));
  hash = mix(hash, load<u32>(view, EDGES + 4));
  hash = mix(hash, load<u32>(view, EDGES + 8));
  hash = mix(hash, load<u32>(view, CORNERS));
  hash = mix(hash, load<u32>(view, CORNERS + 4));
  return load<u8>(hash >> (32 - NEAR_SOLVED_BITS), NEAR_SOLVED_AT);
}

function mix(hash: u32, word: u32): u32 {
  return (rotl<u32>(hash, 15) ^ word) * HASH_FACTOR;
}
