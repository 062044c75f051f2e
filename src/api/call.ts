/** What `solve`, `scramble` and `toAnimation` do alike with their caller's signal and progress listener. */

import { abortError } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import type { Progress } from '../core/solution.js';

export interface CallControls<News = Progress> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: News) => void;
}

/** Not `instanceof`, since a signal may come from another frame or from a polyfill. */
function isSignal(value: Partial<AbortSignal>): boolean {
  return typeof value.aborted === 'boolean' && typeof value.addEventListener === 'function';
}

/**
 * Runs `work` with controls of its own, whose listener never throws. It rejects, and stops the
 * work, as soon as the caller aborts or the caller's listener throws.
 */
export async function runCall<T, News = Progress>(
  { signal, onProgress }: CallControls<News>,
  work: (controls: Required<CallControls<News>>) => Promise<T>,
): Promise<T> {
  if (signal != null && !isSignal(signal)) throw invalidOption('signal', signal, 'an AbortSignal');
  if (onProgress != null && typeof onProgress !== 'function') {
    throw invalidOption('onProgress', onProgress, 'a function');
  }
  if (signal?.aborted) throw abortError();

  const controller = new AbortController();
  const stopped = new Promise<never>((_, reject) => {
    controller.signal.onabort = () => reject(controller.signal.reason as Error);
  });
  const abort = (): void => controller.abort(abortError());
  const report = (progress: News): void => {
    try {
      if (!controller.signal.aborted) onProgress?.(progress);
    } catch (error) {
      controller.abort(error);
    }
  };
  signal?.addEventListener('abort', abort);
  try {
    return await Promise.race([stopped, work({ signal: controller.signal, onProgress: report })]);
  } finally {
    signal?.removeEventListener('abort', abort);
  }
}
