import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { afterEach, describe, expect, it, vi } from 'vitest';
import source from '../../test/support/worker-program.ts?worker-source';
import { range } from '../util/numbers.js';
import { IDLE_MS, Pool, setUsualWorkers } from './pool.js';
import { RemoteWorker } from './remote-worker.js';
import { SPARE_SLOTS } from './task-queue.js';

const MAX_WORKERS = 2 + SPARE_SLOTS;
setUsualWorkers(2);

const PROGRAM = 'support';
const newPool = () => new Pool(PROGRAM, { source });
const newRounds = () => new Int32Array(new SharedArrayBuffer(4));

/** Starts a task that never ends by itself, and waits until it is running. */
async function startEndlessTask(start) {
  const controller = new AbortController();
  let outcome;
  await new Promise((onProgress) => {
    outcome = start({ signal: controller.signal, onProgress }).catch((error) => error);
  });
  return { outcome, abort: () => controller.abort() };
}

afterEach(() => vi.useRealTimers());

describe('a pool', () => {
  it('keeps a worker for the next task, until it has been idle a while', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const pool = newPool();
    const first = await pool.run('identify', null, {});
    vi.advanceTimersByTime(IDLE_MS - 1);
    expect(await pool.run('identify', null, {})).toBe(first);
    vi.advanceTimersByTime(IDLE_MS);
    expect(await pool.run('identify', null, {})).not.toBe(first);
  });

  it('keeps the codes of errors', async () => {
    const pool = newPool();
    await expect(pool.run('refuse', null, {})).rejects.toMatchObject({ code: 'tables' });
    await expect(pool.run('allocate', null, {})).rejects.toMatchObject({ code: 'out-of-memory' });
  });

  it('reports a crash, and replaces the worker', async () => {
    const pool = newPool();
    const first = await pool.run('identify', null, {});
    await expect(pool.run('crash', null, {})).rejects.toMatchObject({ code: 'worker' });
    expect(await pool.run('identify', null, {})).not.toBe(first);
  });

  it('does not make a quick task wait for long ones, of however many kinds', async () => {
    const pool = newPool();
    const controllers = range(2 * MAX_WORKERS).map(() => new AbortController());
    const long = controllers.map(({ signal }, variant) =>
      pool.run('spin', newRounds(), { signal, isLong: true, variant }).catch((error) => error.name),
    );
    expect(await pool.run('identify', null, {})).toBeTypeOf('number');
    for (const controller of controllers) controller.abort();
    expect(new Set(await Promise.all(long))).toEqual(new Set(['AbortError']));
  });

  it('shares one limit on workers with every other pool', async () => {
    const workers = new Set();
    let most = 0;
    const count = (worker) => {
      workers.add(worker);
      const terminate = worker.terminate.bind(worker);
      worker.terminate = () => (workers.delete(worker), terminate());
      most = Math.max(most, workers.size);
    };
    process.on('worker', count);
    const pools = range(MAX_WORKERS + 2).map(newPool);
    for (const pool of pools) await Promise.all(range(20).map(() => pool.run('identify', 0, {})));
    process.off('worker', count);
    expect(most).toBe(MAX_WORKERS);
  });

  it('loads a table once for all workers, and in another if the first gives up', async () => {
    const generations = newRounds();
    const { abort, outcome } = await startEndlessTask((options) =>
      newPool().run('readTable', { generations, stalls: true }, options),
    );
    const others = range(2).map(() => newPool().run('readTable', { generations }, {}));
    abort();
    expect(await outcome).toMatchObject({ name: 'AbortError' });
    expect(await Promise.all(others)).toEqual([7, 7]);
    expect(generations[0]).toBe(2);
  });

  it('keeps Node running while it works, and no longer', async () => {
    const contents = `
      import { Pool } from './pool.js';
      new Pool('${PROGRAM}', { source: ${JSON.stringify(source)} })
        .run('identify', null, {})
        .then((id) => console.log(typeof id));`;
    const stdin = { contents, resolveDir: import.meta.dirname };
    const { outputFiles } = await build({ stdin, bundle: true, write: false });
    const running = promisify(execFile)(process.execPath, ['-'], { timeout: IDLE_MS - 1000 });
    running.child.stdin.end(outputFiles[0].text);
    expect((await running).stdout).toBe('number\n');
  });
});

describe('a remote worker', () => {
  it('stops an aborted task, and stays alive', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const remote = new RemoteWorker(PROGRAM, { source });
    const rounds = newRounds();
    const { abort, outcome } = await startEndlessTask((options) =>
      remote.call('spin', rounds, options),
    );
    abort();
    expect(await outcome).toMatchObject({ name: 'AbortError' });
    const [stoppedAt] = rounds;
    await remote.call('identify', null);
    expect(rounds[0]).toBe(stoppedAt);
    remote.terminate();
  });

  it('is terminated if a task ignores its abort, which fails its other tasks', async () => {
    const remote = new RemoteWorker(PROGRAM, { source });
    const otherTask = remote.call('wait', null).catch((error) => error);
    const { abort, outcome } = await startEndlessTask((options) =>
      remote.call('hang', null, options),
    );
    abort();
    expect(await outcome).toMatchObject({ name: 'AbortError' });
    expect(await otherTask).toMatchObject({ code: 'worker' });
    expect(remote.isAlive).toBe(false);
  });

  it('can be sent a port', async () => {
    const remote = new RemoteWorker(PROGRAM, { source });
    const { port1, port2 } = new MessageChannel();
    const heard = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
    await remote.call('greet', port2, { transfer: [port2] });
    expect(await heard).toBe('hello');
    port1.close();
    remote.terminate();
  });
});
