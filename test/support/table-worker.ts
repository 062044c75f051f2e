/** A browser worker that loads one synthetic table through the store, and reports the outcome. */

import { createJob } from '../../src/tables/store.js';
import { createTaskContext } from '../../src/workers/task-context.js';
import { hasSyntheticBytes, syntheticSpec } from './synthetic-table.js';

const remove = (owner, name) => Object.defineProperty(owner, name, { value: undefined });

/** Ways in which browsers differ. */
const CONDITIONS = {
  'no IndexedDB': () => remove(self, 'indexedDB'),
  'no crypto.subtle': () => remove(crypto, 'subtle'),
  'no Web Locks': () => remove(navigator, 'locks'),
  'storage denied': () => {
    indexedDB.open = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
  },
};

const controller = new AbortController();

async function load({ table, tablesUrl, upTo, conditions = [], keep = false, generates = keep }) {
  for (const condition of conditions) CONDITIONS[condition]();
  const progress = [];
  const job = createJob(
    createTaskContext(controller.signal, (report) => progress.push(report)),
    tablesUrl,
  );
  const spec = syntheticSpec(table.name, table.byteLength, table.hashes);
  if (!generates) {
    // It keeps the thread as busy as a real one, and never wins the race.
    spec.generate = async (_, context) => {
      for (;;) await context.checkpoint();
    };
  }
  try {
    if (keep) {
      const made = new Uint8Array(spec.byteLength);
      await spec.generate(made, job);
      await job.keep(spec, made);
    }
    return {
      outcome: hasSyntheticBytes(await job.table(spec, { upTo })) ? 'right' : 'wrong',
      progress,
    };
  } catch (error) {
    return {
      outcome: error.name === 'CubeError' ? error.code : error.name,
      message: error.message,
      progress,
    };
  }
}

self.onmessage = async ({ data }) =>
  data === 'abort' ? controller.abort() : postMessage(await load(data));
