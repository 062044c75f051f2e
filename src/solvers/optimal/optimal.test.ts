import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import deep from '../../../test/cases/deep.json';
import { BUILT_TABLES } from '../../../test/support/job.js';
import { scramblesOfLength } from '../../../test/support/optimal.js';
import { solve } from '../../api/solve.js';
import { Cube } from '../../puzzles/cube/index.js';
import { IDLE_MS } from '../../workers/pool.js';
import { RemoteWorker } from '../../workers/remote-worker.js';

const ofLength = (length) => Cube.solved().apply(scramblesOfLength(length)[0]);
const HARD = Cube.solved().apply(deep[4].scramble);
/** Room for the smallest tier only. */
const SMALL = { maxMemory: 100, workers: 2 };

const solveOptimally = (cube, options) =>
  solve(cube, { strategy: 'optimal', tablesUrl: BUILT_TABLES, ...options });

const REAL_CALL = RemoteWorker.prototype.call;
/** Every call to a worker. */
let calls;
const callsOf = (task) =>
  calls.mock.calls.flatMap(([name, input], at) =>
    name === task ? { input, remote: calls.mock.contexts[at] } : [],
  );

beforeEach(() => void (calls = vi.spyOn(RemoteWorker.prototype, 'call')));
afterEach(() => {
  calls.mockRestore();
  vi.useRealTimers();
});

/** Starts a search that would take hours, and waits until it is past the easy depths. */
async function beginHardSearch() {
  const controller = new AbortController();
  let outcome;
  await new Promise((resolve) => {
    const onProgress = ({ depth }) => depth >= 15 && resolve();
    const options = { ...SMALL, signal: controller.signal, onProgress };
    outcome = solveOptimally(HARD, options).catch((error) => error);
  });
  return { outcome, abort: () => controller.abort() };
}

describe('an optimal solve', () => {
  it('answers a solved cube, however it is held', async () => {
    const solution = await solveOptimally(Cube.solved().apply('x y'));
    expect(solution).toMatchObject({ moves: '', length: 0, optimal: true, strategy: 'optimal' });
  });

  it('narrows both bounds on an easy position, with no stored table', async () => {
    const cube = ofLength(13).apply('z');
    const events = [];
    const solution = await solveOptimally(cube, { onProgress: (event) => events.push(event) });
    expect(solution).toMatchObject({ length: 13, optimal: true, metric: 'face' });
    expect(cube.apply(solution.moves).isSolved).toBe(true);
    expect(callsOf('load')).toEqual([]);
    const proving = events.filter(({ depth }) => depth !== undefined);
    expect(proving.at(-1).depth).toBe(12);
    proving.forEach(({ phase, depth, best }, at) => {
      expect(phase).toBe('search');
      expect(cube.apply(best.moves).isSolved).toBe(true);
      expect(best.optimal).toBe(depth === 12 && best.length === 13);
      expect(depth).toBeGreaterThanOrEqual(proving[at - 1]?.depth ?? 0);
      expect(best.length).toBeLessThanOrEqual(proving[at - 1]?.best.length ?? Infinity);
    });
  });

  it.each([0, 200])('gives its best, unproved, after a timeMs of %i', async (timeMs) => {
    const { moves, optimal } = await solveOptimally(HARD, { timeMs });
    expect(optimal).toBe(false);
    expect(HARD.apply(moves).isSolved).toBe(true);
  });

  it('searches past timeMs for maxLength, and stops once that is ruled out', async () => {
    expect((await solveOptimally(ofLength(13), { timeMs: 0, maxLength: 13 })).length).toBe(13);
    await expect(solveOptimally(HARD, { maxLength: 12 })).rejects.toMatchObject({
      code: 'unsupported',
    });
  });

  it('refuses a maxMemory in which nothing fits', async () => {
    const solving = solveOptimally(HARD, { maxMemory: 20 });
    await expect(solving).rejects.toMatchObject({ code: 'out-of-memory' });
  });

  it('loads one table for two callers and two workers', async () => {
    const solutions = await Promise.all([15, 16].map((n) => solveOptimally(ofLength(n), SMALL)));
    expect(solutions).toMatchObject([15, 16].map((length) => ({ length, optimal: true })));
    expect(callsOf('load').map(({ input }) => input)).toEqual(['cache', 'host']);
    const tiers = callsOf('allocate').filter(({ input }) => input.tier.name === 'optimal-30');
    expect(tiers).toMatchObject([{ input: { sharerCount: 2 } }]);
  });

  it('runs a quick solve during a long one, and stops work on an abort', async () => {
    const { abort, outcome } = await beginHardSearch();
    expect(await solveOptimally(ofLength(12), SMALL)).toMatchObject({ length: 12, optimal: true });
    const madeBefore = calls.mock.calls.length;
    abort();
    expect(await outcome).toMatchObject({ name: 'AbortError' });
    const settleAll = () => Promise.allSettled(calls.mock.results.map(({ value }) => value));
    await settleAll();
    await new Promise((resolve) => setTimeout(resolve));
    // A batch that ends as the abort arrives may ask for another, which must be refused.
    const later = (await settleAll()).slice(madeBefore);
    expect(later.filter(({ status }) => status === 'fulfilled')).toEqual([]);
  });

  it('survives a crashed worker, and terminates idle ones', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    let crashed;
    const onProgress = ({ depth }) => {
      if (depth !== 11 || crashed) return;
      crashed = callsOf('search').at(-1).remote;
      crashed.terminate();
    };
    const solution = await solveOptimally(ofLength(14), { onProgress });
    expect(solution).toMatchObject({ length: 14, optimal: true });
    const { remote } = callsOf('search').at(-1);
    expect([crashed.isAlive, remote.isAlive]).toEqual([false, true]);
    await vi.advanceTimersByTimeAsync(IDLE_MS);
    await vi.waitFor(() => expect(remote.isAlive).toBe(false), 10_000);
  });

  it('gives a coded error if every worker crashes', async () => {
    calls.mockImplementation(function (task, ...rest) {
      if (task === 'allocate' || task === 'search') this.terminate();
      return REAL_CALL.call(this, task, ...rest);
    });
    await expect(solveOptimally(HARD)).rejects.toMatchObject({ code: 'worker' });
  });
});
