/** Compiles the SIMD kernel, writes its constants, and wraps its search and its table marking. */

import type { TaskContext } from '../../../core/task.js';
import { range, sum } from '../../../util/numbers.js';
import { once } from '../../../util/once.js';
import kernelBase64 from '../assembly/kernel.ts?wasm-base64';
import * as layout from '../assembly/layout.js';
import { cornerClasses, TETRAD_RANKS } from '../table/corners.js';
import { writeExample } from '../table/edge-keys.js';
import { E_PLACES, E_SLICE, M_HIGH_RANKS, M_LOW_RANKS, M_SLICE } from '../table/edges.js';
import type { BfsLevel, EntryMarker } from '../table/generator.js';
import type { TableFormat } from '../table/pattern-table.js';
import { NEXT_FACES, PREMOVES, symmetries, TURNS, type Transform } from '../table/transforms.js';
import { CORNER_COUNT, cornerByte, edgeByte, SOLVED_VIEW } from '../table/views.js';
import type { SubtreeSearch } from './subtree-search.js';

const NODE_BATCHES_PER_ADVANCE = 30;

interface KernelExports {
  setTableFormat(flipBits: number, floor: number): void;
  start(workspace: number, turns: number, isSpeculative: boolean): number;
  advance(workspace: number, batches: number): number;
  lookups(): number;
  markClass(
    workspace: number,
    cornerClass: number,
    distance: number,
    walk: number,
    faces: number,
  ): void;
}

/** In a module's imports: the name `memory`, the kind 2, and then the flags of its limits. */
const MEMORY_IMPORT = '\x06memory\x02';
const SHARED_FLAG = 2;

/**
 * A WebAssembly module declares whether its memory is shared. Patching that bit saves shipping the
 * kernel twice.
 */
async function compile(isShared: boolean): Promise<WebAssembly.Module | undefined> {
  const binary = atob(kernelBase64);
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  if (isShared) bytes[binary.indexOf(MEMORY_IMPORT) + MEMORY_IMPORT.length] |= SHARED_FLAG;
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    // There is no WebAssembly, or no SIMD, or the page's policy forbids it.
    return undefined;
  }
}

const forSharedMemory = once(() => compile(true));
const forOwnMemory = once(() => compile(false));

/** The compiled kernel, or `undefined` where it cannot run. */
export function compileKernel(isShared: boolean): Promise<WebAssembly.Module | undefined> {
  return isShared ? forSharedMemory() : forOwnMemory();
}

function writeEdgeMoves(vectors: Uint8Array, { after }: Transform): void {
  vectors.set(after.edges, layout.EDGE_SOURCES);
  after.flips.forEach((flip, slot) => (vectors[layout.EDGE_FLIPS + slot] = edgeByte(0, flip)));
}

function writeTurn(vectors: Uint8Array, turn: number): void {
  const { after } = TURNS[turn];
  const { before } = PREMOVES[turn];
  writeEdgeMoves(vectors, TURNS[turn]);
  before.edges.forEach((label, edge) => {
    vectors[layout.EDGE_LABELS + edge] = edgeByte(label, before.flips[edge]);
  });
  vectors.set(after.corners, layout.CORNER_SOURCES);
  before.corners.forEach((label, corner) => {
    vectors[layout.CORNER_TWISTS + corner] = cornerByte(0, after.twists[corner]);
    vectors[layout.CORNER_LABELS + cornerByte(corner, 0)] = cornerByte(
      label,
      before.twists[corner],
    );
  });
}

function writeSymmetry(vectors: Uint8Array, symmetry: Transform): void {
  writeEdgeMoves(vectors, symmetry);
  symmetry.before.edges.forEach((label, edge) => {
    vectors[layout.EDGE_LABELS + edge] =
      (((E_SLICE >> label) & 1) << layout.E_SLICE_BIT) |
      (((M_SLICE >> label) & 1) << layout.M_SLICE_BIT) |
      edgeByte(0, symmetry.before.flips[edge]);
  });
}

/** The base-3 rank of the corner twists, if each of these slots has a twist of one. */
function twistRank(slots: number): number {
  const last = CORNER_COUNT - 2;
  return sum(range(last + 1).map((slot) => ((slots >> slot) & 1) * 3 ** (last - slot)));
}

function writeConstants({ buffer }: WebAssembly.Memory): void {
  const bytes = new Uint8Array(buffer);
  TURNS.forEach((_, turn) => {
    writeTurn(bytes.subarray(layout.TURNS_AT + turn * layout.TURN_BYTES), turn);
  });
  symmetries().forEach((symmetry, at) => {
    writeSymmetry(bytes.subarray(layout.SYMMETRIES_AT + at * layout.SYMMETRY_BYTES), symmetry);
    bytes[layout.INVERSE_SYMMETRIES_AT + at] = symmetry.inverseIndex;
  });
  bytes.set(NEXT_FACES, layout.NEXT_FACES_AT);
  bytes.set(TETRAD_RANKS, layout.TETRAD_RANKS_AT);
  bytes.set(M_LOW_RANKS, layout.M_LOW_RANKS_AT);
  bytes.set(M_HIGH_RANKS, layout.M_HIGH_RANKS_AT);
  new Uint16Array(buffer, layout.TWIST_RANKS_AT).set(range(2 ** CORNER_COUNT).map(twistRank));
  new Uint16Array(buffer, layout.E_PLACES_AT).set(E_PLACES);
  new Uint32Array(buffer, layout.CORNER_CLASSES_AT).set(cornerClasses().ofKey);
}

/**
 * A kernel instance with its own workspace. Instances that share a memory all write the same
 * constants, so they need no lock.
 */
export class Kernel implements SubtreeSearch, EntryMarker {
  readonly leaf: Uint8Array;
  readonly #exports: KernelExports;
  readonly #bytes: Uint8Array;
  readonly #workspace: number;

  constructor(
    instance: WebAssembly.Instance,
    memory: WebAssembly.Memory,
    format: TableFormat,
    workspace: number,
  ) {
    this.leaf = new Uint8Array(memory.buffer, workspace + layout.LEVELS, layout.NODE_BYTES);
    this.#exports = instance.exports as unknown as KernelExports;
    this.#bytes = new Uint8Array(memory.buffer);
    this.#workspace = workspace;
    this.#exports.setTableFormat(format.flipBits, format.floor);
    writeConstants(memory);
  }

  get lookups(): number {
    return this.#exports.lookups();
  }

  start(root: Uint8Array, turns: number, isSpeculative: boolean): void {
    this.#bytes.set(root, this.#exports.start(this.#workspace, turns, isSpeculative));
  }

  advance(): number {
    return this.#exports.advance(this.#workspace, NODE_BATCHES_PER_ADVANCE);
  }

  async loadLevel(level: BfsLevel, context: TaskContext): Promise<void> {
    const starts = new Uint32Array(this.#bytes.buffer, layout.LIST_STARTS_AT);
    let count = 0;
    for (const [cornerClass, keys] of level.entries()) {
      for (let at = 0; at < keys.length; at++, count++) {
        writeExample(keys[at], this.#bytes, layout.LIST_AT + count * layout.LISTED_BYTES);
      }
      starts[cornerClass + 1] = count;
      await context.checkpoint();
    }
  }

  mark(cornerClass: number, distance: number, walk: number, faces: number): void {
    const node = this.#workspace + layout.PROBES;
    this.#bytes.set(cornerClasses().representatives[cornerClass], node + layout.ACTIVE);
    this.#bytes.set(SOLVED_VIEW, node + layout.PASSIVE);
    this.#exports.markClass(this.#workspace, cornerClass, distance, walk, faces);
  }
}
