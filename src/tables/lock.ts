import type { TaskContext } from '../core/task.js';
import type { TableIdentity } from './chunks.js';

const LEAST_PATIENCE_MS = 10_000;
const PATIENCE_MS_PER_BYTE = 1e-3;
/** A wait longer than this is shown as a download of unknown length. */
const NOTICE_MS = 500;

/**
 * Waits until no other tab or worker is getting this table, and resolves with the function that
 * lets the next one in. The lock only saves work, so we go on without it where there are no Web
 * Locks, once the job is aborted, and when its holder takes so long that it may be frozen.
 */
export function takeTurn(table: TableIdentity, control: TaskContext): Promise<() => void> {
  const { locks } = navigator as Partial<typeof navigator>;
  const waiting = new AbortController();
  const giveUp = (): void => waiting.abort();
  const timer = setTimeout(giveUp, LEAST_PATIENCE_MS + table.byteLength * PATIENCE_MS_PER_BYTE);
  const notice = setInterval(() => control.report({ phase: 'download' }), NOTICE_MS);
  control.signal.addEventListener('abort', giveUp);
  return new Promise<() => void>((resolve) => {
    const goWithout = (): void => resolve(() => undefined);
    const hold = (): Promise<void> => new Promise((release) => resolve(release));
    if (!locks || control.signal.aborted) goWithout();
    else locks.request(`n-cube ${table.name}`, { signal: waiting.signal }, hold).catch(goWithout);
  }).finally(() => {
    clearTimeout(timer);
    clearInterval(notice);
    control.signal.removeEventListener('abort', giveUp);
  });
}
