import { pathToFileURL } from 'node:url';
import { createJob } from '../../src/tables/store.js';
import { createTaskContext } from '../../src/workers/task-context.js';

export const BUILT_TABLES = pathToFileURL('dist/tables/').href;

/** Runs a solver or scrambler in the test's own thread, on the tables that the build made. */
export function testJob({ signal = new AbortController().signal, report = (_) => void _ } = {}) {
  return createJob(createTaskContext(signal, report), BUILT_TABLES);
}
