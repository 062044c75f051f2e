import { abortError } from '../core/errors.js';
import type { Progress } from '../core/solution.js';
import type { TaskContext } from '../core/task.js';

const YIELD_INTERVAL_MS = 15;

/** Yields to the event loop with a message, since timers are clamped and throttled. */
function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

export function createTaskContext(
  signal: AbortSignal,
  report: (progress: Progress) => void,
): TaskContext {
  let yieldAt = performance.now() + YIELD_INTERVAL_MS;
  return {
    signal,
    report,
    async checkpoint() {
      if (performance.now() >= yieldAt) {
        await yieldToEventLoop();
        yieldAt = performance.now() + YIELD_INTERVAL_MS;
      }
      if (signal.aborted) throw abortError();
    },
  };
}
