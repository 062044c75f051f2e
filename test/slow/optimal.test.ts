/** These need the first two tiers in `dist/tables/`: `npm run tables`. */

import path from 'node:path';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { describe, expect, onTestFinished, test } from 'vitest';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serveFolder } from '../../scripts/serve.mjs';
import { dispatcher } from '../../src/api/dispatch.js';
import { solve } from '../../src/api/solve.js';
import { cubiesOf } from '../../src/puzzles/cube/cubies.js';
import { Cube } from '../../src/puzzles/cube/index.js';
import { TableDistributor } from '../../src/solvers/optimal/coordinator/table-distributor.js';
import { allocate, Engine } from '../../src/solvers/optimal/engine.js';
import { SearchRoots } from '../../src/solvers/optimal/search/prefixes.js';
import { specOf } from '../../src/solvers/optimal/tables.js';
import { MEDIUM } from '../../src/solvers/optimal/tiers.js';
import deep from '../cases/deep.json';
import cases from '../cases/optimal.json';
import { BUILT_TABLES, testJob } from '../support/job.js';
import { scramblesOfLength, SUPERFLIP } from '../support/optimal.js';
import { serveSolver, solveInPage } from '../support/solver-page.mjs';

describe('with the tiers built', () => {
  test('every case gets its proven length', async () => {
    const options = { strategy: 'optimal', tablesUrl: BUILT_TABLES, maxMemory: 200 };
    for (const { scramble, optimal } of cases) {
      const solution = await solve(Cube.solved().apply(scramble), options);
      expect(solution, scramble).toMatchObject({ length: optimal, optimal: true });
    }
  });

  test('the 122 MB tier takes a repeatable number of lookups', async () => {
    const job = testJob();
    const engine = new Engine(await allocate(MEDIUM), MEDIUM, 0);
    await job.table(specOf(MEDIUM), { into: engine.table, upTo: 'host' });
    await engine.prepare(job);
    for (const [scramble, depth, lookups] of [
      [deep[0].scramble, 16, 35_160_805],
      [SUPERFLIP, 15, 7_643_678],
    ]) {
      const cubies = cubiesOf(Cube.solved().apply(scramble).stickers);
      const prefixes = await new SearchRoots(cubies).prefixes(4, job);
      const result = await engine.search({ cubies, depth, prefixes }, job);
      expect(result.solution).toBeUndefined();
      expect(result.lookups).toBe(lookups);
    }
  });

  test.each([
    { sharesTable: true, answersAt: 0.01 },
    { sharesTable: false, answersAt: 0.01 },
    { sharesTable: true, answersAt: Infinity },
  ])('a tier is right when its host holds back: %o', async ({ sharesTable, answersAt }) => {
    let answer;
    const answering = new Promise((resolve) => (answer = resolve));
    const host = await serveFolder('dist/tables', { intercept: () => answering });
    const phases = [];
    const report = ({ phase, fraction }) => {
      phases.push(phase);
      if (phase === 'generate' && fraction >= answersAt) answer(false);
    };
    const { signal } = new AbortController();
    const plan = { tier: MEDIUM, workerCount: 2, sharesTable, upTo: 'generator' };
    const script = await dispatcher.scriptOf('optimal');
    const distributor = new TableDistributor(plan, script, { signal, report });
    onTestFinished(() => (distributor.terminate(), host.close()));
    await distributor.distribute(`${host.origin}/`);
    expect(phases).toContain('generate');
    // Saving checks every chunk against its hash.
    for (const worker of distributor.workers) await worker.call('save', undefined, {});
  });

  test('two workers of a plain page download a tier once, from the companion package', async () => {
    const folder = mkdtempSync(path.join(tmpdir(), 'n-cube-tables-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const tarball = execFileSync(process.execPath, ['scripts/pack-tables.mjs']).toString().trim();
    execFileSync('tar', ['-xf', tarball, '-C', folder]);
    const [site, host] = await Promise.all([serveSolver({ hasTiers: false }), serveFolder(folder)]);
    const browser = await launchChrome();
    onTestFinished(() => Promise.all([browser.close(), site.close(), host.close()]));
    const page = await browser.newPage();
    await page.goto(site.origin);
    const options = { workers: 2, maxMemory: 400, tablesUrl: `${host.origin}/package/` };
    expect(await solveInPage(page, scramblesOfLength(16)[0], options)).toMatchObject({
      length: 16,
      optimal: true,
      solves: true,
      phases: expect.arrayContaining(['download', 'search']),
    });
    expect(host.requests).toEqual([...new Set(host.requests)]);
  });
});
