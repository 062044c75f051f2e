import type { LazyModule } from '../util/lazy.js';

/** Lets rendering use lazy modules without awaiting: it asks for each once, and hears how that ends. */
export class ModuleLoader {
  readonly #requested = new Set<LazyModule<unknown>>();
  readonly #failed: LazyModule<unknown>[] = [];
  readonly #awaited = new Set<Promise<void>>();
  readonly #onLoaded: () => void;
  readonly #onFailed: (error: unknown) => void;

  constructor(onLoaded: () => void, onFailed: (error: unknown) => void) {
    this.#onLoaded = onLoaded;
    this.#onFailed = onFailed;
  }

  /** Settles when some module that was asked for does; `undefined` if none is awaited. */
  get pending(): Promise<void> | undefined {
    return [...this.#awaited].at(0);
  }

  /** The module if it has loaded. If not, it is requested, and is `pending` for `timeoutMs` at most. */
  get<Module>(module: LazyModule<Module>, timeoutMs?: number): Module | undefined {
    if (module.value ?? this.#requested.has(module)) return module.value;
    this.#requested.add(module);
    const settled = module.load().then(this.#onLoaded, (error: unknown) => {
      this.#failed.push(module);
      this.#onFailed(error);
    });
    const awaited: Promise<void> = new Promise<void>((resolve) => {
      void settled.then(resolve);
      if (timeoutMs) setTimeout(resolve, timeoutMs);
    }).finally(() => this.#awaited.delete(awaited));
    this.#awaited.add(awaited);
    return undefined;
  }

  /** Lets modules that failed be requested again, by the update that this causes. */
  clearFailures(): void {
    if (this.#failed.length === 0) return;
    for (const module of this.#failed.splice(0)) this.#requested.delete(module);
    this.#onLoaded();
  }
}
