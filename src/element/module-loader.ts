import type { LazyModule } from '../util/lazy.js';

/** Lets rendering use lazy modules without awaiting: it asks for each once, and hears how that ends. */
export class ModuleLoader {
  readonly #pending = new Map<LazyModule<unknown>, Promise<void>>();
  readonly #failed = new Set<LazyModule<unknown>>();
  readonly #onLoaded: () => void;
  readonly #onFailed: (error: unknown) => void;

  constructor(onLoaded: () => void, onFailed: (error: unknown) => void) {
    this.#onLoaded = onLoaded;
    this.#onFailed = onFailed;
  }

  /** Settles when some module that was asked for does; `undefined` if none is awaited. */
  get pending(): Promise<void> | undefined {
    return [...this.#pending.values()].at(0);
  }

  /** The module if it has loaded. If not, it is requested. */
  get<Module>(module: LazyModule<Module>): Module | undefined {
    if (module.value ?? (this.#pending.has(module) || this.#failed.has(module))) {
      return module.value;
    }
    const settled = module.load().then(this.#onLoaded, (error: unknown) => {
      this.#failed.add(module);
      this.#onFailed(error);
    });
    this.#pending.set(
      module,
      settled.finally(() => this.#pending.delete(module)),
    );
    return undefined;
  }

  /** Lets modules that failed be requested again, by the update that this causes. */
  clearFailures(): void {
    if (this.#failed.size === 0) return;
    this.#failed.clear();
    this.#onLoaded();
  }
}
