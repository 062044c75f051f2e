/** The memory that holds a pattern table, and the work that is done in it. */

import { CubeError } from '../../core/errors.js';
import type { TaskContext } from '../../core/task.js';
import { once } from '../../util/once.js';
import { NEARBY_AT, NEARBY_BITS, TABLE_AT, WORKSPACE_BYTES } from './assembly/layout.js';
import { Generator } from './generator.js';
import { compileKernel, Kernel } from './kernel.js';
import { searchLot, type Lot, type LotResult } from './lot.js';
import { fillNearby } from './nearby.js';
import { tableBytes, type Pattern } from './pattern-table.js';
import { PlainSearch } from './plain-search.js';
import type { Search } from './search.js';

const PAGE_BYTES = 2 ** 16;

/** Laid out as `assembly/layout.ts` says. It is a bare buffer where the kernel cannot run. */
export type Memory = WebAssembly.Memory | ArrayBufferLike;

function workspaceAt(pattern: Pattern, seat: number): number {
  return TABLE_AT + tableBytes(pattern) + seat * WORKSPACE_BYTES;
}

/** Room for a table and one search, or shared room for the searches of `sharers` workers. */
export async function allocate(pattern: Pattern, sharers?: number): Promise<Memory> {
  const shared = sharers !== undefined;
  const pages = Math.ceil(workspaceAt(pattern, sharers ?? 1) / PAGE_BYTES);
  const kernel = await compileKernel(shared);
  try {
    if (kernel) return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
    return new (shared ? SharedArrayBuffer : ArrayBuffer)(pages * PAGE_BYTES);
  } catch (cause) {
    const size = `${Math.round(tableBytes(pattern) / 1e6)} MB`;
    throw new CubeError('out-of-memory', `There is no room for a table of ${size}.`, { cause });
  }
}

/** One worker's use of a memory. Where several share it, each has a seat, and the first made it. */
export class Engine {
  readonly memory: Memory;
  readonly table: Uint8Array;
  readonly #pattern: Pattern;
  readonly #seat: number;
  readonly #nearby: Uint8Array;
  readonly #kernel = once(() => this.#startKernel());
  #generator: Generator | undefined;
  #search: Search | undefined;

  constructor(memory: Memory, pattern: Pattern, seat: number) {
    const buffer = 'buffer' in memory ? memory.buffer : memory;
    this.memory = memory;
    this.table = new Uint8Array(buffer, TABLE_AT, tableBytes(pattern));
    this.#nearby = new Uint8Array(buffer, NEARBY_AT, 2 ** NEARBY_BITS);
    this.#pattern = pattern;
    this.#seat = seat;
  }

  /** Fills the table for a span of corner classes. */
  async generate(start: number, end: number, control: TaskContext): Promise<void> {
    this.#generator ??= await Generator.create(control, await this.#kernel());
    for (let cornerClass = start; cornerClass < end; cornerClass++) {
      await this.#generator.fill(this.table, this.#pattern, cornerClass, control);
    }
  }

  /** Gets ready to search, once the table is whole. */
  async prepare(control: TaskContext): Promise<void> {
    this.#generator = undefined;
    if (this.#seat === 0) await fillNearby(this.#nearby, control);
    this.#search =
      (await this.#kernel()) ?? new PlainSearch(this.#pattern, this.table, this.#nearby);
  }

  /** One lot at a time. */
  search(lot: Lot, control: TaskContext): Promise<LotResult> {
    if (!this.#search) throw new Error('it is not prepared');
    return searchLot(this.#search, lot, control);
  }

  async #startKernel(): Promise<Kernel | undefined> {
    const { memory } = this;
    if (!('buffer' in memory)) return undefined;
    const module = await compileKernel(!(memory.buffer instanceof ArrayBuffer));
    if (!module) return undefined;
    const instance = await WebAssembly.instantiate(module, { env: { memory } });
    return new Kernel(instance, memory, this.#pattern, workspaceAt(this.#pattern, this.#seat));
  }
}
