/** Gets a table into a crew's workers. However many they are, it is fetched or made once. */

import type { Script } from '../../../core/coordinator.js';
import { CubeError } from '../../../core/errors.js';
import { CHUNK_BYTES } from '../../../core/table.js';
import type { TaskContext } from '../../../core/task.js';
import { range } from '../../../util/numbers.js';
import { CLASS_COUNT } from '../assembly/layout.js';
import { classBytes, tableBytes } from '../pattern-table.js';
import type { Span } from '../seat.js';
import { Member } from './member.js';
import type { Plan } from './plans.js';

const CLASSES_PER_LOT = 16;

type Watch = Pick<TaskContext, 'signal' | 'report'>;

export class Stock {
  /** The first one's table is the original: it is fetched, gathered and cached from there. */
  readonly members: Member[];
  readonly #plan: Plan;
  readonly #script: Script;
  readonly #watch: Watch;
  readonly #options: { readonly signal: AbortSignal };

  constructor(plan: Plan, script: Script, watch: Watch) {
    this.members = [new Member(script)];
    this.#plan = plan;
    this.#script = script;
    this.#watch = watch;
    this.#options = { signal: watch.signal };
  }

  /** Leaves every member ready to search. */
  async fill(tablesUrl: string | undefined): Promise<void> {
    await this.#allocate();
    const isLoaded = await this.#load(tablesUrl);
    await this.#recruit();
    if (!isLoaded) {
      await this.#generate();
      if (this.#plan.upTo) {
        await this.#errand((porter) => porter.call('keep', undefined, this.#options));
      }
    }
    if (!this.#plan.sharesTable) await this.#spread();
    await Promise.all(this.members.map((each) => each.call('prepare', undefined, this.#options)));
  }

  /** Generates the table, and brings it to this thread. */
  async export(): Promise<Uint8Array> {
    const table = new Uint8Array(tableBytes(this.#plan.tier));
    await this.#allocate();
    await this.#recruit();
    await this.#generate();
    for (const span of this.#spans()) {
      table.set(await this.members[0].call('read', span, this.#options), span.start);
    }
    return table;
  }

  /** Call it once the signal has aborted, or the work is done. */
  dismiss(): void {
    for (const member of this.members) void member.dismiss();
  }

  #allocate(): Promise<void> {
    const { tier, workers, sharesTable } = this.#plan;
    const sharers = sharesTable ? workers : undefined;
    return this.members[0].call('allocate', { tier, sharers }, this.#options);
  }

  /** Answers false if the table is to be generated. */
  async #load(tablesUrl: string | undefined): Promise<boolean> {
    const { upTo } = this.#plan;
    if (!upTo) return false;
    const options = { ...this.#options, tablesUrl, onProgress: this.#watch.report };
    try {
      await this.#errand((porter) =>
        porter.call('load', upTo === 'cache' ? upTo : 'host', options),
      );
      return true;
    } catch (error) {
      if (upTo === 'generator' && error instanceof CubeError && error.code === 'tables') {
        return false;
      }
      throw error;
    }
  }

  /**
   * Chunks leave garbage that a searching worker is slow to collect. Where the table is shared, a
   * worker is hired to handle them, and takes the garbage with it.
   */
  async #errand(run: (porter: Member) => Promise<void>): Promise<void> {
    if (!this.#plan.sharesTable) return run(this.members[0]);
    const porter = new Member(this.#script);
    try {
      await this.#seat(porter, this.#plan.workers);
      await run(porter);
    } finally {
      void porter.dismiss();
    }
  }

  async #recruit(): Promise<void> {
    this.#watch.signal.throwIfAborted();
    while (this.members.length < this.#plan.workers) this.members.push(new Member(this.#script));
    await Promise.all(this.members.slice(1).map((member, at) => this.#seat(member, at + 1)));
  }

  async #seat(member: Member, index: number): Promise<void> {
    const { tier, sharesTable } = this.#plan;
    if (!sharesTable) return member.call('allocate', { tier }, this.#options);
    const { port1, port2 } = new MessageChannel();
    await Promise.all([
      this.members[0].call('lend', port1, { ...this.#options, transfer: [port1] }),
      member.call('borrow', { tier, index, port: port2 }, { ...this.#options, transfer: [port2] }),
    ]);
  }

  async #generate(): Promise<void> {
    let [next, done] = [0, 0];
    const work = async (member: Member): Promise<void> => {
      while (next < CLASS_COUNT) {
        const start = next;
        const end = (next = Math.min(start + CLASSES_PER_LOT, CLASS_COUNT));
        await member.call('generate', { start, end }, this.#options);
        await this.#gather(member, start, end);
        done += end - start;
        this.#watch.report({ phase: 'generate', fraction: done / CLASS_COUNT });
      }
    };
    this.#watch.report({ phase: 'generate', fraction: 0 });
    await Promise.all(this.members.map(work));
  }

  async #gather(member: Member, startClass: number, endClass: number): Promise<void> {
    const [first] = this.members;
    if (this.#plan.sharesTable || member === first) return;
    const [start, end] = [startClass, endClass].map((each) => each * classBytes(this.#plan.tier));
    await this.#copy(member, first, { start, end });
  }

  async #spread(): Promise<void> {
    const [first, ...others] = this.members;
    for (const span of this.#spans()) {
      await Promise.all(others.map((member) => this.#copy(first, member, span)));
    }
  }

  async #copy(from: Member, to: Member, span: Span): Promise<void> {
    const { port1, port2 } = new MessageChannel();
    await Promise.all([
      from.call('send', { ...span, port: port1 }, { ...this.#options, transfer: [port1] }),
      to.call('receive', { ...span, port: port2 }, { ...this.#options, transfer: [port2] }),
    ]);
  }

  /** The table in pieces, so that moving it takes little memory. */
  #spans(): Span[] {
    const count = Math.ceil(tableBytes(this.#plan.tier) / CHUNK_BYTES);
    return range(count).map((at) => ({ start: at * CHUNK_BYTES, end: (at + 1) * CHUNK_BYTES }));
  }
}
