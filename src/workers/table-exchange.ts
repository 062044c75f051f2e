import type { Progress } from '../core/solution.js';

/** A worker, as the exchange sees it. */
export interface TablePeer {
  /** Without bytes, the worker is to load the table and deliver it. */
  give(key: string, bytes?: Uint8Array): void;
  report(progress: Progress): void;
}

/**
 * Lets one worker load each table, and gives copies to the others. The browser's cache cannot do
 * this everywhere: Node has none, storage may be denied, and a plain `http:` page has no locks.
 */
class TableExchange {
  readonly #peers = new Set<TablePeer>();
  readonly #tables = new Map<string, Uint8Array>();
  /** For each table that is loading, the workers that want it. The first is loading it. */
  readonly #queues = new Map<string, TablePeer[]>();

  request(peer: TablePeer, key: string): void {
    this.#peers.add(peer);
    const queue = this.#queues.get(key);
    if (this.#tables.has(key)) peer.give(key, this.#tables.get(key));
    else if (queue) queue.push(peer);
    else this.#startLoading(key, [peer]);
  }

  /** Takes the outcome of a load. If it has failed, the next worker tries. */
  deliver(key: string, bytes: Uint8Array | undefined): void {
    const waiting = this.#queues.get(key)?.slice(1) ?? [];
    this.#queues.delete(key);
    if (bytes) {
      this.#tables.set(key, bytes);
      for (const peer of waiting) peer.give(key, bytes);
    } else if (waiting.length > 0) this.#startLoading(key, waiting);
  }

  /** Passes a loading worker's progress to those that wait for it. */
  relay(loader: TablePeer, progress: Progress): void {
    if (progress.phase === 'search') return;
    const queues = [...this.#queues.values()].filter(([first]) => first === loader);
    for (const peer of new Set(queues.flat())) if (peer !== loader) peer.report(progress);
  }

  leave(peer: TablePeer): void {
    for (const [key, queue] of [...this.#queues]) {
      const at = queue.indexOf(peer);
      if (at === 0) this.deliver(key, undefined);
      else if (at > 0) queue.splice(at, 1);
    }
    this.#peers.delete(peer);
    if (this.#peers.size === 0) this.#tables.clear();
  }

  #startLoading(key: string, queue: TablePeer[]): void {
    this.#queues.set(key, queue);
    queue[0].give(key);
  }
}

export const tableExchange = new TableExchange();
