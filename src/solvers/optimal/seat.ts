/** What a worker does for its crew. It holds one table, or a share of one, for all its life. */

import type { Job } from '../../core/job.js';
import type { TableOptions } from '../../core/table.js';
import type { Cubies } from '../../puzzles/cube/cubies.js';
import { allocate, furnish, searchIn, searchLot, tableIn } from './engine.js';
import type { Lot, LotResult, Memory } from './engine.js';
import { Generator } from './generator.js';
import { Roots } from './prefixes.js';
import type { Search } from './search.js';
import { specOf } from './tables.js';
import type { Tier } from './tiers.js';

interface Span {
  readonly start: number;
  readonly end: number;
}

interface Seat {
  readonly tier: Tier;
  readonly memory: Memory;
  readonly table: Uint8Array;
  /** Its place among those who share the memory. The first made it. */
  readonly index: number;
  generator?: Generator;
  search?: Search;
}

let taken: Seat | undefined;

function sit(tier: Tier, memory: Memory, index: number): void {
  taken = { tier, memory, table: tableIn(memory, tier), index };
}

function seat(): Seat {
  if (!taken) throw new Error('it has no table');
  return taken;
}

export const SEAT_TASKS = {
  async allocate({ tier, seats }: { tier: Tier; seats: number }): Promise<void> {
    sit(tier, await allocate(tier, seats), 0);
  },

  /** Worker to worker: a page that had touched the memory would hold it until its next GC. */
  lend(port: MessagePort): Promise<void> {
    return Promise.resolve(port.postMessage(seat().memory));
  },

  async borrow({
    tier,
    index,
    port,
  }: {
    tier: Tier;
    index: number;
    port: MessagePort;
  }): Promise<void> {
    const memory = await new Promise<Memory>((resolve, reject) => {
      port.onmessage = ({ data }: MessageEvent<Memory>) => resolve(data);
      port.onmessageerror = () => reject(new Error('the table could not be shared'));
    });
    port.close();
    sit(tier, memory, index);
  },

  async load(upTo: TableOptions['upTo'], job: Job): Promise<void> {
    await job.table(specOf(seat().tier), { into: seat().table, upTo });
  },

  /** Fills the table for a span of corner classes. */
  async generate({ start, end }: Span, job: Job): Promise<void> {
    const generator = (seat().generator ??= await Generator.create(job));
    for (let cornerClass = start; cornerClass < end; cornerClass++) {
      await generator.fill(seat().table, seat().tier, cornerClass, job);
    }
  },

  keep(_: undefined, job: Job): Promise<void> {
    return job.keep(specOf(seat().tier), seat().table);
  },

  read({ start, end }: Span): Promise<Uint8Array> {
    return Promise.resolve(seat().table.slice(start, end));
  },

  write({ start, bytes }: { start: number; bytes: Uint8Array }): Promise<void> {
    return Promise.resolve(seat().table.set(bytes, start));
  },

  /** Once the table is whole. */
  async prepare(_: undefined, job: Job): Promise<void> {
    const { tier, memory, index } = seat();
    seat().generator = undefined;
    if (index === 0) await furnish(memory, job);
    seat().search = await searchIn(memory, tier, index);
  },

  prefixes({ cubies, length }: { cubies: Cubies; length: number }, job: Job): Promise<Uint32Array> {
    return new Roots(cubies).prefixes(length, job);
  },

  /** One at a time. */
  search(lot: Lot, job: Job): Promise<LotResult> {
    const { search } = seat();
    if (!search) throw new Error('it is not prepared');
    return searchLot(search, lot, job);
  },
};
