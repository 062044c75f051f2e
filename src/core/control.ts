import { abortError } from './errors.js';
import type { Control } from './job.js';
import type { Progress } from './solution.js';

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

export function createControl(signal: AbortSignal, report: (progress: Progress) => void): Control {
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
