/** Starts a group's workers and gives each the table, which is fetched or generated only once. */

import type { Script } from '../../../core/coordinator.js';
import { CubeError } from '../../../core/errors.js';
import { CHUNK_BYTES, type TableOptions } from '../../../core/table.js';
import type { TaskContext } from '../../../core/task.js';
import { range } from '../../../util/numbers.js';
import { race, type Race } from '../../../util/table-race.js';
import { CLASS_COUNT } from '../assembly/layout.js';
import { classBytes, tableBytes } from '../table/pattern-table.js';
import type { IndexRange } from '../worker-tasks.js';
import type { Plan } from './plans.js';
import { SearchWorker } from './search-worker.js';

const CLASSES_PER_TASK = 16;
/** No stored tier is generated sooner. */
const HEAD_START_MS = 2000;

interface DistributorContext {
  readonly signal: AbortSignal;
  readonly report: TaskContext['report'];
}

export class TableDistributor {
  /** The first holds the primary copy of the table, which is loaded, assembled and cached there. */
  readonly workers: SearchWorker[];
  readonly #plan: Plan;
  readonly #script: Script;
  readonly #context: DistributorContext;
  readonly #options: { readonly signal: AbortSignal };

  constructor(plan: Plan, script: Script, context: DistributorContext) {
    this.workers = [new SearchWorker(script)];
    this.#plan = plan;
    this.#script = script;
    this.#context = context;
    this.#options = { signal: context.signal };
  }

  /** Resolves when every worker has the table and is ready to search. */
  async distribute(tablesUrl: string | undefined): Promise<void> {
    await this.#allocate();
    const { upTo } = this.#plan;
    if (!upTo) await this.#generate(this.#context);
    else await this.#withIoWorker((ioWorker) => this.#loadStored(ioWorker, upTo, tablesUrl));
    await this.#startOtherWorkers();
    if (!this.#plan.sharesTable) await this.#copyFromPrimary();
    await Promise.all(this.workers.map((each) => each.call('prepare', undefined, this.#options)));
  }

  /** Generates the table, and brings it to this thread. */
  async generateAndRead(): Promise<Uint8Array> {
    const table = new Uint8Array(tableBytes(this.#plan.tier));
    await this.#allocate();
    await this.#generate(this.#context);
    for (const slice of this.#slices()) {
      table.set(await this.workers[0].call('readSlice', slice, this.#options), slice.start);
    }
    return table;
  }

  /** Call this only after an abort or once the work is done: it waits for running tasks. */
  terminate(): void {
    for (const worker of this.workers) void worker.terminate();
  }

  #allocate(): Promise<void> {
    const { tier, workerCount, sharesTable } = this.#plan;
    const sharerCount = sharesTable ? workerCount : undefined;
    return this.workers[0].call('allocate', { tier, sharerCount }, this.#options);
  }

  /** Loads the table from the cache, or else from the sooner of a host and the workers' generators. */
  async #loadStored(
    ioWorker: SearchWorker,
    upTo: TableOptions['upTo'],
    folder: string | undefined,
  ): Promise<void> {
    const load = (
      last: TableOptions['upTo'],
      { signal, report }: DistributorContext,
    ): Promise<void> =>
      ioWorker.call('load', last, { signal, onProgress: report, tablesUrl: folder });
    try {
      await load(upTo === 'host' ? upTo : 'cache', this.#context);
    } catch (error) {
      const isMissing = error instanceof CubeError && error.code === 'tables';
      if (!isMissing || upTo !== 'generator') throw error;
      const contestants: Race = {
        download: (context) => load('host', context),
        generate: (context) => this.#generate(context),
        folder,
        headStartMs: HEAD_START_MS,
      };
      if ((await race(contestants, this.#context)) === 'download') return;
      await ioWorker.call('save', undefined, this.#options);
    }
  }

  /**
   * Loading and caching leave garbage that a searching worker is slow to collect. If the table is
   * shared, a temporary worker does that I/O, and terminating it frees the garbage.
   */
  async #withIoWorker(run: (ioWorker: SearchWorker) => Promise<void>): Promise<void> {
    if (!this.#plan.sharesTable) return run(this.workers[0]);
    const ioWorker = new SearchWorker(this.#script);
    try {
      await this.#attachTable(ioWorker, this.#plan.workerCount);
      await run(ioWorker);
    } finally {
      void ioWorker.terminate();
    }
  }

  async #startOtherWorkers(): Promise<void> {
    this.#context.signal.throwIfAborted();
    const { workerCount } = this.#plan;
    const attaching = [];
    while (this.workers.length < workerCount) {
      const worker = new SearchWorker(this.#script);
      attaching.push(this.#attachTable(worker, this.workers.push(worker) - 1));
    }
    await Promise.all(attaching);
  }

  async #attachTable(worker: SearchWorker, workspaceIndex: number): Promise<void> {
    const { tier, sharesTable } = this.#plan;
    if (!sharesTable) return worker.call('allocate', { tier }, this.#options);
    const { port1, port2 } = new MessageChannel();
    await Promise.all([
      this.workers[0].call('shareTable', port1, { ...this.#options, transfer: [port1] }),
      worker.call(
        'attachSharedTable',
        { tier, workspaceIndex, port: port2 },
        { ...this.#options, transfer: [port2] },
      ),
    ]);
  }

  /**
   * A download may write to the same memory meanwhile. Its bytes are those that a class ends with,
   * so that does no harm, as long as an abort leaves no class half written.
   */
  async #generate({ signal, report }: DistributorContext): Promise<void> {
    let [next, done] = [0, 0];
    const work = async (worker: SearchWorker): Promise<void> => {
      await worker.call('startGenerator', undefined, { signal });
      while (next < CLASS_COUNT) {
        signal.throwIfAborted();
        const start = next;
        const end = (next = Math.min(start + CLASSES_PER_TASK, CLASS_COUNT));
        await worker.call('generate', { start, end }, this.#options);
        await this.#copyToPrimary(worker, start, end);
        done += end - start;
        report({ phase: 'generate', fraction: done / CLASS_COUNT });
      }
    };
    report({ phase: 'generate', fraction: 0 });
    await this.#startOtherWorkers();
    const runs = this.workers.map(work);
    await Promise.allSettled(runs);
    await Promise.all(runs);
  }

  async #copyToPrimary(worker: SearchWorker, startClass: number, endClass: number): Promise<void> {
    const [primary] = this.workers;
    if (this.#plan.sharesTable || worker === primary) return;
    const [start, end] = [startClass, endClass].map((each) => each * classBytes(this.#plan.tier));
    await this.#copy(worker, primary, { start, end });
  }

  async #copyFromPrimary(): Promise<void> {
    const [primary, ...others] = this.workers;
    for (const slice of this.#slices()) {
      await Promise.all(others.map((worker) => this.#copy(primary, worker, slice)));
    }
  }

  async #copy(from: SearchWorker, to: SearchWorker, slice: IndexRange): Promise<void> {
    const { port1, port2 } = new MessageChannel();
    await Promise.all([
      from.call('sendSlice', { ...slice, port: port1 }, { ...this.#options, transfer: [port1] }),
      to.call('receiveSlice', { ...slice, port: port2 }, { ...this.#options, transfer: [port2] }),
    ]);
  }

  /** The table in chunk-sized slices, so that copying it takes little extra memory. */
  #slices(): IndexRange[] {
    const count = Math.ceil(tableBytes(this.#plan.tier) / CHUNK_BYTES);
    return range(count).map((at) => ({ start: at * CHUNK_BYTES, end: (at + 1) * CHUNK_BYTES }));
  }
}
