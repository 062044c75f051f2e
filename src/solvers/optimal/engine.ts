/** Allocates the memory for a pattern table, and generates and searches the table in it. */

import { CubeError } from '../../core/errors.js';
import type { TaskContext } from '../../core/task.js';
import { once } from '../../util/once.js';
import { NEAR_SOLVED_AT, NEAR_SOLVED_BITS, TABLE_AT, WORKSPACE_BYTES } from './assembly/layout.js';
import { searchBatch, type BatchResult, type SearchBatch } from './search/batch.js';
import { compileKernel, Kernel } from './search/kernel.js';
import { fillNearSolved } from './search/near-solved.js';
import { ScalarSearch } from './search/scalar-search.js';
import type { SubtreeSearch } from './search/subtree-search.js';
import { TableGenerator } from './table/generator.js';
import { tableBytes, type TableFormat } from './table/pattern-table.js';

const PAGE_BYTES = 2 ** 16;

/** Laid out as `assembly/layout.ts` says. It is a bare buffer where the kernel cannot run. */
export type TableMemory = WebAssembly.Memory | ArrayBufferLike;

function workspaceAt(format: TableFormat, workspaceIndex: number): number {
  return TABLE_AT + tableBytes(format) + workspaceIndex * WORKSPACE_BYTES;
}

/** Memory for a table and one workspace, or shared memory with a workspace for each sharer. */
export async function allocate(format: TableFormat, sharerCount?: number): Promise<TableMemory> {
  const shared = sharerCount !== undefined;
  const pages = Math.ceil(workspaceAt(format, sharerCount ?? 1) / PAGE_BYTES);
  const kernel = await compileKernel(shared);
  try {
    if (kernel) return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
    return new (shared ? SharedArrayBuffer : ArrayBuffer)(pages * PAGE_BYTES);
  } catch (cause) {
    const size = `${Math.round(tableBytes(format) / 1e6)} MB`;
    throw new CubeError('out-of-memory', `There is no room for a table of ${size}.`, { cause });
  }
}

/**
 * Generates and searches in one memory, for one worker. Workers that share a memory each use their
 * own workspace, and the one with index 0 fills the near-solved table for all.
 */
export class Engine {
  readonly memory: TableMemory;
  readonly table: Uint8Array;
  readonly #format: TableFormat;
  readonly #workspaceIndex: number;
  readonly #nearSolved: Uint8Array;
  readonly #kernel = once(() => this.#startKernel());
  #generator: TableGenerator | undefined;
  #search: SubtreeSearch | undefined;

  constructor(memory: TableMemory, format: TableFormat, workspaceIndex: number) {
    const buffer = 'buffer' in memory ? memory.buffer : memory;
    this.memory = memory;
    this.table = new Uint8Array(buffer, TABLE_AT, tableBytes(format));
    this.#nearSolved = new Uint8Array(buffer, NEAR_SOLVED_AT, 2 ** NEAR_SOLVED_BITS);
    this.#format = format;
    this.#workspaceIndex = workspaceIndex;
  }

  /** Does the work that all classes share, which leaves the table alone. */
  async startGenerator(context: TaskContext): Promise<TableGenerator> {
    return (this.#generator ??= await TableGenerator.create(context, await this.#kernel()));
  }

  /** Fills the table for a range of corner classes. */
  async generate(start: number, end: number, context: TaskContext): Promise<void> {
    const generator = await this.startGenerator(context);
    for (let cornerClass = start; cornerClass < end; cornerClass++) {
      await generator.fill(this.table, this.#format, cornerClass, context);
    }
  }

  /** Call this once the pattern table is complete, and before searching. */
  async prepare(context: TaskContext): Promise<void> {
    this.#generator = undefined;
    if (this.#workspaceIndex === 0) await fillNearSolved(this.#nearSolved, context);
    this.#search =
      (await this.#kernel()) ?? new ScalarSearch(this.#format, this.table, this.#nearSolved);
  }

  /** Calls must not overlap, since they would share one workspace. */
  search(batch: SearchBatch, context: TaskContext): Promise<BatchResult> {
    if (!this.#search) throw new Error('it is not prepared');
    return searchBatch(this.#search, batch, context);
  }

  async #startKernel(): Promise<Kernel | undefined> {
    const { memory } = this;
    if (!('buffer' in memory)) return undefined;
    const module = await compileKernel(!(memory.buffer instanceof ArrayBuffer));
    if (!module) return undefined;
    const instance = await WebAssembly.instantiate(module, { env: { memory } });
    const workspace = workspaceAt(this.#format, this.#workspaceIndex);
    return new Kernel(instance, memory, this.#format, workspace);
  }
}
