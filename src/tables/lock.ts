import type { TaskContext } from '../core/task.js';
import type { TableIdentity } from './chunks.js';

const BASE_TIMEOUT_MS = 10_000;
const TIMEOUT_MS_PER_BYTE = 1e-3;
/** After this long, the wait is reported as a download of unknown length. */
const REPORT_INTERVAL_MS = 500;

/**
 * Takes the Web Lock for loading a table, and resolves with the function that releases it. The lock
 * only avoids duplicate work, so this resolves without it where there are no Web Locks, on an
 * abort, and after a timeout, in case its holder is a frozen tab.
 */
export function acquireLock(table: TableIdentity, context: TaskContext): Promise<() => void> {
  const { locks } = navigator as Partial<typeof navigator>;
  const waiting = new AbortController();
  const giveUp = (): void => waiting.abort();
  const timer = setTimeout(giveUp, BASE_TIMEOUT_MS + table.byteLength * TIMEOUT_MS_PER_BYTE);
  const reportTimer = setInterval(() => context.report({ phase: 'download' }), REPORT_INTERVAL_MS);
  context.signal.addEventListener('abort', giveUp);
  return new Promise<() => void>((resolve) => {
    const proceedUnlocked = (): void => resolve(() => undefined);
    const hold = (): Promise<void> => new Promise((release) => resolve(release));
    if (!locks || context.signal.aborted) proceedUnlocked();
    else {
      locks
        .request(`n-cube ${table.name}`, { signal: waiting.signal }, hold)
        .catch(proceedUnlocked);
    }
  }).finally(() => {
    clearTimeout(timer);
    clearInterval(reportTimer);
    context.signal.removeEventListener('abort', giveUp);
  });
}
