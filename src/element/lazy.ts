import { LazyModule as Lazy } from '../util/lazy.js';

export { Lazy };

/** One element's view of the chunks: it asks for each once, and hears how that ends. */
export class Needs {
  readonly #pending = new Map<Lazy<unknown>, Promise<void>>();
  readonly #failed = new Set<Lazy<unknown>>();
  readonly #onLoaded: () => void;
  readonly #onFailed: (error: unknown) => void;

  constructor(onLoaded: () => void, onFailed: (error: unknown) => void) {
    this.#onLoaded = onLoaded;
    this.#onFailed = onFailed;
  }

  /** Settles when some chunk that was asked for does; `undefined` if none is awaited. */
  get pending(): Promise<void> | undefined {
    return [...this.#pending.values()].at(0);
  }

  /** The chunk if it is here. If not, it is sent for. */
  get<Module>(chunk: Lazy<Module>): Module | undefined {
    if (chunk.value ?? (this.#pending.has(chunk) || this.#failed.has(chunk))) return chunk.value;
    const settled = chunk.load().then(this.#onLoaded, (error: unknown) => {
      this.#failed.add(chunk);
      this.#onFailed(error);
    });
    this.#pending.set(
      chunk,
      settled.finally(() => this.#pending.delete(chunk)),
    );
    return undefined;
  }

  /** Lets chunks that failed be asked for again, by the update that this brings on. */
  forgive(): void {
    if (this.#failed.size === 0) return;
    this.#failed.clear();
    this.#onLoaded();
  }
}
