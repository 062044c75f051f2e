/** What a worker does for its crew. It holds one table, or a share of one, for all its life. */

import type { Job } from '../../core/job.js';
import type { TableOptions } from '../../core/table.js';
import type { Cubies } from '../../puzzles/cube/cubies.js';
import { allocate, Engine, type Memory } from './engine.js';
import type { Lot, LotResult } from './lot.js';
import { Roots } from './prefixes.js';
import { specOf } from './tables.js';
import type { Tier } from './tiers.js';

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Parcel extends Span {
  readonly port: MessagePort;
}

export interface Loan {
  readonly tier: Tier;
  readonly index: number;
  readonly port: MessagePort;
}

interface Seat {
  readonly tier: Tier;
  readonly engine: Engine;
}

let taken: Seat | undefined;

function sit(tier: Tier, memory: Memory, index: number): void {
  taken = { tier, engine: new Engine(memory, tier, index) };
}

function seat(): Seat {
  if (!taken) throw new Error('it has no table');
  return taken;
}

function receiveFrom<T>(port: MessagePort): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    port.onmessage = ({ data }: MessageEvent<T>) => resolve(data);
    port.onmessageerror = () => reject(new Error('the table could not be passed on'));
  }).finally(() => port.close());
}

export const SEAT_TASKS = {
  async allocate({ tier, sharers }: { tier: Tier; sharers?: number }): Promise<void> {
    sit(tier, await allocate(tier, sharers), 0);
  },

  /** Worker to worker: a page that had touched the memory would hold it until its next GC. */
  lend(port: MessagePort): Promise<void> {
    port.postMessage(seat().engine.memory);
    return Promise.resolve();
  },

  async borrow({ tier, index, port }: Loan): Promise<void> {
    sit(tier, await receiveFrom<Memory>(port), index);
  },

  async load(upTo: TableOptions['upTo'], job: Job): Promise<void> {
    await job.table(specOf(seat().tier), { into: seat().engine.table, upTo });
  },

  generate({ start, end }: Span, job: Job): Promise<void> {
    return seat().engine.generate(start, end, job);
  },

  keep(_: undefined, job: Job): Promise<void> {
    return job.keep(specOf(seat().tier), seat().engine.table);
  },

  read({ start, end }: Span): Promise<Uint8Array> {
    return Promise.resolve(seat().engine.table.slice(start, end));
  },

  /** Worker to worker too, which spares the page the copying. */
  send({ start, end, port }: Parcel): Promise<void> {
    const bytes = seat().engine.table.slice(start, end);
    port.postMessage(bytes, [bytes.buffer]);
    return Promise.resolve();
  },

  async receive({ start, port }: Parcel): Promise<void> {
    seat().engine.table.set(await receiveFrom<Uint8Array>(port), start);
  },

  prepare(_: undefined, job: Job): Promise<void> {
    return seat().engine.prepare(job);
  },

  prefixes({ cubies, length }: { cubies: Cubies; length: number }, job: Job): Promise<Uint32Array> {
    return new Roots(cubies).prefixes(length, job);
  },

  search(lot: Lot, job: Job): Promise<LotResult> {
    return seat().engine.search(lot, job);
  },
};
