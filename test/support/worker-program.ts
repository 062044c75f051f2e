import { CubeError } from '../../src/core/errors.js';

const { threadId } = process.getBuiltinModule('node:worker_threads');

/** Tasks for testing the workers themselves. */
export default {
  identify: async () => threadId,
  /** Counts its rounds in shared memory until it is aborted. */
  async spin(rounds, job) {
    job.report({ phase: 'search' });
    for (;;) {
      Atomics.add(rounds, 0, 1);
      await job.checkpoint();
    }
  },
  async hang(_, job) {
    job.report({ phase: 'search' });
    for (;;);
  },
  /** Counts in shared memory how often its table is generated. */
  async readTable({ generations, stalls }, job) {
    async function generate(target, context) {
      Atomics.add(generations, 0, 1);
      while (stalls) await context.checkpoint();
      target.fill(7);
    }
    return (await job.table({ name: 'sevens', byteLength: 10, hashes: undefined, generate }))[9];
  },
  wait: () => new Promise(() => {}),
  crash: async () => process.exit(3),
  refuse: async () => Promise.reject(new CubeError('tables', 'No table.')),
  allocate: async () => new ArrayBuffer(2 ** 50),
  greet: async (port) => port.postMessage('hello'),
};
