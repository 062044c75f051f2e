import type { ScrambleOptions } from '../../api/scramble.js';
import type { SolveOptions } from '../../api/solve.js';
import type { Progress } from '../../core/solution.js';
import type { Store } from './store.js';

/** A search's options, with the element's own hosting, and with progress shown and fired. */
export function hostedBy<Options extends SolveOptions | ScrambleOptions>(
  store: Store,
  options: Options,
): Options {
  return {
    ...options,
    tablesUrl: options.tablesUrl ?? store.settings.tablesUrl,
    workerUrl: options.workerUrl ?? store.settings.workerUrl,
    onProgress: (progress: Progress) => {
      store.searches.showProgress(progress);
      store.host.emit('cube-progress', progress);
      options.onProgress?.(progress);
    },
  };
}
