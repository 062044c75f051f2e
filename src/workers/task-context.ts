import { abortError } from '../core/errors.js';
import type { Progress } from '../core/solution.js';
import type { TaskContext } from '../core/task.js';

const LONGEST_TASK_MS = 15;

/** Timers are clamped and throttled; a message is the quickest way round the event loop. */
function nextTask(): Promise<void> {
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
  let yieldAt = performance.now() + LONGEST_TASK_MS;
  return {
    signal,
    report,
    async checkpoint() {
      if (performance.now() >= yieldAt) {
        await nextTask();
        yieldAt = performance.now() + LONGEST_TASK_MS;
      }
      if (signal.aborted) throw abortError();
    },
  };
}
