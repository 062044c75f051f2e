/** What `solve` and `scramble` share: their workers, and where those find tables. */

import { pathToFileURL } from 'node:url';
import type { HostingOptions } from '../../api/hosting.js';
import { readNumber, wholeFrom } from '../../core/options.js';
import { setUsualWorkers } from '../../workers/pool.js';
import { coreCount } from '../../workers/thread.js';
import type { Flags, FlagValues } from './flags.js';

export const WORKER_FLAGS = {
  workers: { value: 'N', help: 'How many cores to use; all if left out' },
  tablesUrl: { value: 'PLACE', help: 'A folder or URL that n-cube tables has filled' },
} satisfies Flags;

/** A Windows drive letter is no URL scheme. */
const URL_SCHEME = /^[a-z][a-z\d+.-]+:/i;

/** A page leaves cores for other work. A command has no other work. */
export function setUpWorkers({
  workers,
  tablesUrl,
}: FlagValues<typeof WORKER_FLAGS>): HostingOptions {
  setUsualWorkers(readNumber('workers', workers, wholeFrom(1)) ?? coreCount());
  const isPath = tablesUrl !== undefined && !URL_SCHEME.test(tablesUrl);
  return { tablesUrl: isPath ? pathToFileURL(tablesUrl) : tablesUrl };
}
