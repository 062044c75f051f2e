/** Loads the SIMD kernel, gives it its constants, and wraps its two jobs. */

import type { TaskContext } from '../../core/task.js';
import { range, sum } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import kernelBase64 from './assembly/kernel.ts?wasm-base64';
import * as layout from './assembly/layout.js';
import { cornerClasses, TETRAD_RANKS } from './corners.js';
import { writeExample } from './edge-keys.js';
import { E_PLACES, E_SLICE, M_HIGH_RANKS, M_LOW_RANKS, M_SLICE } from './edges.js';
import type { Marker, Shell } from './generator.js';
import type { Pattern } from './pattern-table.js';
import type { Search } from './search.js';
import { NEXT_FACES, OPPOSITE_TURNS, symmetries, TURNS, type Transform } from './transforms.js';
import { CORNER_COUNT, cornerByte, edgeByte, SOLVED_VIEW } from './views.js';

const BATCHES_PER_ADVANCE = 30;

interface Exports {
  describeTable(flipBits: number, floor: number): void;
  start(workspace: number, turns: number): number;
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

/** A module says whether its memory is shared. That one bit saves shipping the kernel twice. */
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

/** The kernel, where it can run. */
export function compileKernel(isShared: boolean): Promise<WebAssembly.Module | undefined> {
  return isShared ? forSharedMemory() : forOwnMemory();
}

function writeEdgeMoves(vectors: Uint8Array, { after }: Transform): void {
  vectors.set(after.edges, layout.EDGE_SOURCES);
  after.flips.forEach((flip, slot) => (vectors[layout.EDGE_FLIPS + slot] = edgeByte(0, flip)));
}

function writeTurn(vectors: Uint8Array, turn: number): void {
  const { after } = TURNS[turn];
  const { before } = OPPOSITE_TURNS[turn];
  writeEdgeMoves(vectors, TURNS[turn]);
  before.edges.forEach((name, edge) => {
    vectors[layout.EDGE_NAMES + edge] = edgeByte(name, before.flips[edge]);
  });
  vectors.set(after.corners, layout.CORNER_SOURCES);
  before.corners.forEach((name, corner) => {
    vectors[layout.CORNER_TWISTS + corner] = cornerByte(0, after.twists[corner]);
    vectors[layout.CORNER_NAMES + cornerByte(corner, 0)] = cornerByte(name, before.twists[corner]);
  });
}

function writeSymmetry(vectors: Uint8Array, symmetry: Transform): void {
  writeEdgeMoves(vectors, symmetry);
  symmetry.before.edges.forEach((name, edge) => {
    vectors[layout.EDGE_NAMES + edge] =
      (((E_SLICE >> name) & 1) << layout.E_SLICE_BIT) |
      (((M_SLICE >> name) & 1) << layout.M_SLICE_BIT) |
      edgeByte(0, symmetry.before.flips[edge]);
  });
}

/** What a twist of one in each of these slots adds to the rank of the twists. */
function ternary(slots: number): number {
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
    bytes[layout.UNDONE_BY_AT + at] = symmetry.undoneBy;
  });
  bytes.set(NEXT_FACES, layout.NEXT_FACES_AT);
  bytes.set(TETRAD_RANKS, layout.TETRAD_RANKS_AT);
  bytes.set(M_LOW_RANKS, layout.M_LOW_RANKS_AT);
  bytes.set(M_HIGH_RANKS, layout.M_HIGH_RANKS_AT);
  new Uint16Array(buffer, layout.TERNARY_AT).set(range(2 ** CORNER_COUNT).map(ternary));
  new Uint16Array(buffer, layout.E_PLACES_AT).set(E_PLACES);
  new Uint32Array(buffer, layout.CORNER_CLASSES_AT).set(cornerClasses().ofKey);
}

/** One instance, with a workspace of its own. Those that share a memory write the same constants. */
export class Kernel implements Search, Marker {
  readonly leaf: Uint8Array;
  readonly #exports: Exports;
  readonly #bytes: Uint8Array;
  readonly #workspace: number;

  constructor(
    instance: WebAssembly.Instance,
    memory: WebAssembly.Memory,
    pattern: Pattern,
    workspace: number,
  ) {
    this.leaf = new Uint8Array(memory.buffer, workspace + layout.LEVELS, layout.NODE_BYTES);
    this.#exports = instance.exports as unknown as Exports;
    this.#bytes = new Uint8Array(memory.buffer);
    this.#workspace = workspace;
    this.#exports.describeTable(pattern.flipBits, pattern.floor);
    writeConstants(memory);
  }

  get lookups(): number {
    return this.#exports.lookups();
  }

  start(root: Uint8Array, turns: number): void {
    this.#bytes.set(root, this.#exports.start(this.#workspace, turns));
  }

  advance(): number {
    return this.#exports.advance(this.#workspace, BATCHES_PER_ADVANCE);
  }

  async list(shell: Shell, control: TaskContext): Promise<void> {
    const starts = new Uint32Array(this.#bytes.buffer, layout.LIST_STARTS_AT);
    let count = 0;
    for (const [cornerClass, keys] of shell.entries()) {
      for (let at = 0; at < keys.length; at++, count++) {
        writeExample(keys[at], this.#bytes, layout.LIST_AT + count * layout.LISTED_BYTES);
      }
      starts[cornerClass + 1] = count;
      await control.checkpoint();
    }
  }

  mark(cornerClass: number, distance: number, walk: number, faces: number): void {
    const node = this.#workspace + layout.PROBES;
    this.#bytes.set(cornerClasses().representatives[cornerClass], node + layout.FRONT);
    this.#bytes.set(SOLVED_VIEW, node + layout.BACK);
    this.#exports.markClass(this.#workspace, cornerClass, distance, walk, faces);
  }
}
