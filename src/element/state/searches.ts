import { abortError } from '../../core/errors.js';
import type { Progress } from '../../core/solution.js';
import { untilAborted } from '../../util/abort.js';

export type SearchKind = 'solve' | 'scramble';

interface RunningSearch {
  readonly kind: SearchKind;
  readonly controller: AbortController;
  /** Until the inputs that it waits for are applied, their changes do not abort it. */
  hasStarted: boolean;
  progress?: Progress;
}

/** Keeps track of an element's solve or scramble. One runs at a time, and the newest wins. */
export class Searches {
  readonly #onChange: () => void;
  #running: RunningSearch | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get running(): Readonly<Pick<RunningSearch, 'kind' | 'hasStarted' | 'progress'>> | undefined {
    return this.#running;
  }

  abort(): void {
    this.#running?.controller.abort();
    this.#finish(this.#running);
  }

  showProgress(progress: Progress): void {
    if (this.#running) this.#running.progress = progress;
    this.#onChange();
  }

  /**
   * `find` calls `start` once it has taken its position, and gives the function that commits its
   * result. That runs in the same task as the last check for an abort.
   */
  async run<Result>(
    kind: SearchKind,
    outerSignal: AbortSignal | undefined,
    find: (start: () => AbortSignal) => Promise<() => Result>,
    beforeCommit: () => void,
  ): Promise<Result> {
    this.abort();
    const search: RunningSearch = { kind, controller: new AbortController(), hasStarted: false };
    const { signal } = search.controller;
    const abort = (): void => search.controller.abort();
    if (outerSignal?.aborted) abort();
    outerSignal?.addEventListener('abort', abort);
    const start = (): AbortSignal => {
      if (signal.aborted) throw abortError();
      search.hasStarted = true;
      return signal;
    };
    this.#running = search;
    this.#onChange();
    try {
      const commit = await untilAborted(find(start), signal);
      beforeCommit();
      if (signal.aborted) throw abortError();
      this.#finish(search);
      return commit();
    } finally {
      outerSignal?.removeEventListener('abort', abort);
      this.#finish(search);
    }
  }

  #finish(search: RunningSearch | undefined): void {
    if (!search || search !== this.#running) return;
    this.#running = undefined;
    this.#onChange();
  }
}
