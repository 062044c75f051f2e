/** The memory that holds a pattern table, and searches over it. */

import { CubeError } from '../../core/errors.js';
import type { Control } from '../../core/job.js';
import type { Cubies } from '../../puzzles/cube/cubies.js';
import { bitCount } from '../../search/ranking.js';
import { FOUND, NEARBY_AT, SEARCHING, TABLE_AT, WORKSPACE_BYTES } from './assembly/layout.js';
import { compileKernel, kernelSearch, writeKernelConstants } from './kernel-search.js';
import { fillNearby } from './nearby.js';
import { tableBytes, type Pattern } from './pattern-table.js';
import { PlainSearch } from './plain-search.js';
import { Roots, turnsOf } from './prefixes.js';
import { turnsTo, type Search } from './search.js';
import { ALL_FACES } from './transforms.js';

const PAGE_BYTES = 2 ** 16;

/** Laid out as `assembly/layout.ts` says. It is a bare buffer where the kernel cannot run. */
export type Memory = WebAssembly.Memory | ArrayBufferLike;

/** Part of one depth's search. */
export interface Lot {
  readonly cubies: Cubies;
  /** The length of the solutions to look for. There must be none shorter. */
  readonly depth: number;
  readonly prefixes: Uint32Array;
}

export interface LotResult {
  readonly solution?: readonly number[];
  readonly lookups: number;
  /** For each prefix: how much it left to search. Solutions are found where pruning fails. */
  readonly promise: Float32Array;
}

function workspaceAt(pattern: Pattern, seat: number): number {
  return TABLE_AT + tableBytes(pattern) + seat * WORKSPACE_BYTES;
}

/** Room for a table and for the searches of `seats` workers. With several, it is shared. */
export async function allocate(pattern: Pattern, seats: number): Promise<Memory> {
  const shared = seats > 1;
  const pages = Math.ceil(workspaceAt(pattern, seats) / PAGE_BYTES);
  const kernel = await compileKernel(shared);
  try {
    if (kernel) return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
    return new (shared ? SharedArrayBuffer : ArrayBuffer)(pages * PAGE_BYTES);
  } catch (cause) {
    const size = `${Math.round(tableBytes(pattern) / 1e6)} MB`;
    throw new CubeError('out-of-memory', `There is no room for a table of ${size}.`, { cause });
  }
}

function bufferOf(memory: Memory): ArrayBufferLike {
  return 'buffer' in memory ? memory.buffer : memory;
}

export function tableIn(memory: Memory, pattern: Pattern): Uint8Array {
  return new Uint8Array(bufferOf(memory), TABLE_AT, tableBytes(pattern));
}

function nearbyIn(memory: Memory): Uint8Array {
  return new Uint8Array(bufferOf(memory), NEARBY_AT, TABLE_AT - NEARBY_AT);
}

/** Writes all that a search needs besides the pattern table. Once for each memory. */
export async function furnish(memory: Memory, control: Control): Promise<void> {
  await fillNearby(nearbyIn(memory), control);
  if ('buffer' in memory) writeKernelConstants(memory);
}

export async function searchIn(memory: Memory, pattern: Pattern, seat: number): Promise<Search> {
  if ('buffer' in memory) {
    const kernel = await compileKernel(!(memory.buffer instanceof ArrayBuffer));
    if (kernel) return kernelSearch(kernel, memory, pattern, workspaceAt(pattern, seat));
  }
  return new PlainSearch(pattern, tableIn(memory, pattern), nearbyIn(memory));
}

/** Reading the clock for each of many tiny prefixes would cost more than searching them. */
const ADVANCES_PER_CHECKPOINT = 4;

export async function searchLot(search: Search, lot: Lot, control: Control): Promise<LotResult> {
  const roots = new Roots(lot.cubies);
  const promise = new Float32Array(lot.prefixes.length);
  let lookups = 0;
  let advances = 0;
  for (const [at, prefix] of lot.prefixes.entries()) {
    const opening = turnsOf(prefix);
    const rest = lot.depth - opening.length;
    const before = search.lookups;
    search.start(roots.after(prefix), rest);
    let status = SEARCHING;
    while (status === SEARCHING) {
      if (++advances % ADVANCES_PER_CHECKPOINT === 0) await control.checkpoint();
      status = search.advance();
    }
    lookups += search.lookups - before;
    promise[at] = (search.lookups - before) / bitCount(prefix & ALL_FACES);
    if (status === FOUND) {
      return { solution: [...opening, ...turnsTo(search.leaf, rest)], lookups, promise };
    }
  }
  return { lookups, promise };
}
