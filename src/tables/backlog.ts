import type { TaskContext } from '../core/task.js';

const CHECK_INTERVAL_MS = 30;
const WAIT_MS = 2;
/** Bytes that come this quickly had been waiting, or come from a host that no generator beats. */
const BACKLOG_BYTES_PER_MS = 16_000;

/**
 * Lets a download go before a generator on the same thread. A stream hands over only a little in
 * each turn of the event loop, so the generator's own checkpoints would starve it.
 */
export class DownloadBacklog {
  #bytes = 0;
  #bytesAtLastCheck = 0;
  #checkAt = 0;

  add(bytes: number): void {
    this.#bytes += bytes;
  }

  /** The generator's context, whose checkpoints also wait until the backlog is cleared. */
  yieldingTo(context: TaskContext): TaskContext {
    const checkpoint = async (): Promise<void> => {
      if (this.#bytes > this.#bytesAtLastCheck && performance.now() >= this.#checkAt) {
        await this.#clear();
      }
      await context.checkpoint();
    };
    return { ...context, checkpoint };
  }

  async #clear(): Promise<void> {
    do {
      this.#bytesAtLastCheck = this.#bytes;
      await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
    } while (this.#bytes - this.#bytesAtLastCheck >= BACKLOG_BYTES_PER_MS * WAIT_MS);
    this.#checkAt = performance.now() + CHECK_INTERVAL_MS;
  }
}
