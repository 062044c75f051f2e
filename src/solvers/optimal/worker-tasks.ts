/** The tasks of one search worker. It holds one table, its own or shared, for its lifetime. */

import type { Job } from '../../core/job.js';
import type { TableOptions } from '../../core/table.js';
import type { Cubies } from '../../puzzles/cube/cubies.js';
import { allocate, Engine, type TableMemory } from './engine.js';
import type { BatchResult, SearchBatch } from './search/batch.js';
import { SearchRoots } from './search/prefixes.js';
import { specOf } from './tables.js';
import type { Tier } from './tiers.js';

/** From `start` up to but not including `end`: bytes of the table, or corner classes. */
export interface IndexRange {
  readonly start: number;
  readonly end: number;
}

/** A range of the table, and the port over which it passes from one worker to another. */
export interface TableSlice extends IndexRange {
  readonly port: MessagePort;
}

/** Tells a worker where to receive another's shared memory, and which workspace to use in it. */
export interface SharedTableRef {
  readonly tier: Tier;
  readonly workspaceIndex: number;
  readonly port: MessagePort;
}

interface AttachedTable {
  readonly tier: Tier;
  readonly engine: Engine;
}

let attached: AttachedTable | undefined;

function attachTable(tier: Tier, memory: TableMemory, workspaceIndex: number): void {
  attached = { tier, engine: new Engine(memory, tier, workspaceIndex) };
}

function attachedTable(): AttachedTable {
  if (!attached) throw new Error('it has no table');
  return attached;
}

function receiveFrom<T>(port: MessagePort): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    port.onmessage = ({ data }: MessageEvent<T>) => resolve(data);
    port.onmessageerror = () => reject(new Error('the table could not be passed on'));
  }).finally(() => port.close());
}

export const WORKER_TASKS = {
  async allocate({ tier, sharerCount }: { tier: Tier; sharerCount?: number }): Promise<void> {
    attachTable(tier, await allocate(tier, sharerCount), 0);
  },

  /**
   * Sends the shared memory straight to another worker. If it passed through the calling thread,
   * that would keep it alive until its next garbage collection.
   */
  shareTable(port: MessagePort): Promise<void> {
    port.postMessage(attachedTable().engine.memory);
    return Promise.resolve();
  },

  async attachSharedTable({ tier, workspaceIndex, port }: SharedTableRef): Promise<void> {
    attachTable(tier, await receiveFrom<TableMemory>(port), workspaceIndex);
  },

  async load(upTo: TableOptions['upTo'], job: Job): Promise<void> {
    await job.table(specOf(attachedTable().tier), { into: attachedTable().engine.table, upTo });
  },

  async startGenerator(_: undefined, job: Job): Promise<void> {
    await attachedTable().engine.startGenerator(job);
  },

  generate({ start, end }: IndexRange, job: Job): Promise<void> {
    return attachedTable().engine.generate(start, end, job);
  },

  save(_: undefined, job: Job): Promise<void> {
    return job.keep(specOf(attachedTable().tier), attachedTable().engine.table);
  },

  readSlice({ start, end }: IndexRange): Promise<Uint8Array> {
    return Promise.resolve(attachedTable().engine.table.slice(start, end));
  },

  /** Sends bytes straight to another worker, which spares the calling thread the copying. */
  sendSlice({ start, end, port }: TableSlice): Promise<void> {
    const bytes = attachedTable().engine.table.slice(start, end);
    port.postMessage(bytes, [bytes.buffer]);
    return Promise.resolve();
  },

  async receiveSlice({ start, port }: TableSlice): Promise<void> {
    attachedTable().engine.table.set(await receiveFrom<Uint8Array>(port), start);
  },

  prepare(_: undefined, job: Job): Promise<void> {
    return attachedTable().engine.prepare(job);
  },

  listPrefixes(
    { cubies, length }: { cubies: Cubies; length: number },
    job: Job,
  ): Promise<Uint32Array> {
    return new SearchRoots(cubies).prefixes(length, job);
  },

  search(batch: SearchBatch, job: Job): Promise<BatchResult> {
    return attachedTable().engine.search(batch, job);
  },
};
