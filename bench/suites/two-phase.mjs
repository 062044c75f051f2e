/** The quick 3x3 solvers beside min2phase.js. Our times include the trip to the worker and back. */

import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { Cube } from '../../dist/lib/core.js';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serveFolder } from '../../scripts/serve.mjs';
import { mean, median, printTable, timed } from '../measure.mjs';

const QUICK_POSITIONS = 500;
const SLOW_POSITIONS = 100;
const CUBES_A_TURN = 25;
const COLD_RUNS = 9;
const PEER_PROBES = 1000;

const loadPeer = async () => (await import('min2phase.js')).default;
const loadSolve = async () => (await import('../../dist/lib/solve.js')).solve;
const lengthOf = (moves) => moves.trim().split(/\s+/).length;

/** The first solve of a new process, from before its code is loaded. */
async function solveCold(who, state, tablesUrl) {
  const cube = Cube.from(state);
  const before = process.memoryUsage.rss();
  const { ms } = await timed(async () =>
    who === 'peer'
      ? (await loadPeer()).solve(state)
      : (await loadSolve())(cube, { timeMs: 0, tablesUrl }),
  );
  console.log(JSON.stringify({ ms, megabytes: (process.memoryUsage.rss() - before) / 1e6 }));
}

async function measureCold(cubes) {
  const host = await serveFolder('dist/tables');
  const runs = { peer: [], ours: [], fromDisk: [] };
  for (const cube of cubes) {
    for (const who of Object.keys(runs)) {
      const args = [
        import.meta.filename,
        who,
        String(cube),
        ...(who === 'fromDisk' ? [] : [host.origin]),
      ];
      runs[who].push(JSON.parse((await promisify(execFile)(process.execPath, args)).stdout));
    }
  }
  await host.close();
  const fetched = [...new Set(host.requests)].map((path) => statSync(`dist/tables${path}`).size);
  return {
    peerMs: median(runs.peer.map(({ ms }) => ms)),
    ms: median(runs.ours.map(({ ms }) => ms)),
    megabytes: median(runs.ours.map(({ megabytes }) => megabytes)),
    megabytesFromDisk: median(runs.fromDisk.map(({ megabytes }) => megabytes)),
    fetchedMegabytes: fetched.reduce((total, bytes) => total + bytes, 0) / 1e6,
  };
}

/** The same in a page with nothing cached. The peer runs on its main thread. */
async function measureColdInChromium(cubes) {
  const stdin = {
    contents: "export { default } from 'min2phase.js';",
    resolveDir: import.meta.dirname,
  };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  const files = {
    '/': ['text/html', '<!doctype html>'],
    '/peer.js': ['text/javascript', outputFiles[0].text],
  };
  const host = await serveFolder('dist', {
    intercept: ({ url }, response) =>
      files[url] && response.setHeader('Content-Type', files[url][0]).end(files[url][1]),
  });
  const browser = await launchChrome();
  const times = { peer: [], ours: [] };
  for (const cube of cubes) {
    for (const who of Object.keys(times)) {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      await page.goto(host.origin);
      times[who].push(await page.evaluate(solveColdInPage, who, String(cube)));
      await context.close();
    }
  }
  await Promise.all([browser.close(), host.close()]);
  return { ms: median(times.ours), peerMs: median(times.peer) };
}

async function solveColdInPage(who, state) {
  const cube = (await import('/lib/core.js')).Cube.from(state);
  // A new page is busy for a moment with the browser's own work.
  await new Promise((resolve) => setTimeout(resolve, 500));
  const start = performance.now();
  if (who === 'peer') (await import('/peer.js')).default.solve(state);
  else await (await import('/lib/solve.js')).solve(cube, { timeMs: 0 });
  return performance.now() - start;
}

/** Mean time and length. `solver` resolves with a length. */
async function measure(cubes, solver) {
  const runs = [];
  for (const cube of cubes) runs.push(await timed(() => solver(cube)));
  return { ms: mean(runs.map(({ ms }) => ms)), length: mean(runs.map(({ result }) => result)) };
}

/** The solvers take turns at a few cubes, so that a change in the machine's speed hits each. */
async function measureInTurns(cubes, solvers) {
  const rounds = solvers.map(() => []);
  for (let start = 0; start < cubes.length; start += CUBES_A_TURN) {
    for (const [at, solver] of solvers.entries()) {
      rounds[at].push(await measure(cubes.slice(start, start + CUBES_A_TURN), solver));
    }
  }
  return rounds.map((all) => ({
    ms: mean(all.map(({ ms }) => ms)),
    length: mean(all.map(({ length }) => length)),
  }));
}

async function compare() {
  const { scramble } = await import('../../dist/lib/scramble.js');
  const [peer, solve] = [await loadPeer(), await loadSolve()];
  const cubes = [];
  for (let index = 0; index < 2 * QUICK_POSITIONS; index++) {
    cubes.push(Cube.solved(3).apply(await scramble({ seed: 'two-phase', index })));
  }
  const warmUp = cubes.splice(QUICK_POSITIONS);
  const few = cubes.slice(0, SLOW_POSITIONS);
  const theirs = (probes) => (cube) =>
    lengthOf(new peer.Search().solution(String(cube), 21, 1e9, probes));
  const ours = (options) => async (cube) => (await solve(cube, options)).length;
  const warm = async (solver) => (await measure(warmUp, solver), measure(cubes, solver));

  peer.initFull();
  const firstAnswers = [theirs(0), ours({ timeMs: 0 })];
  await measureInTurns(warmUp, firstAnswers);
  const [peerFirst, first] = await measureInTurns(cubes, firstAnswers);
  const peerLong = await measure(few, theirs(PEER_PROBES));
  // The budget leaves room for the trip, so that the whole call takes no longer than the peer's.
  const long = await measure(few, ours({ timeMs: Math.floor(peerLong.ms - first.ms) }));
  const usual = await measure(few, ours({}));
  const thistlethwaite = await warm(ours({ strategy: 'thistlethwaite' }));
  const beginner = await measure(few, ours({ strategy: 'beginner' }));
  const cold = await measureCold(cubes.slice(0, COLD_RUNS));
  const inPage = await measureColdInChromium(cubes.slice(0, COLD_RUNS));

  printTable(
    '3x3 solvers, on uniformly random positions',
    ['', 'n-cube', 'min2phase.js'],
    [
      ['First answer, warm: mean ms', first.ms, peerFirst.ms],
      ['First answer: mean length', first.length, peerFirst.length],
      ['In the time of 1,000 probes: mean ms', long.ms, peerLong.ms],
      ['In the time of 1,000 probes: mean length', long.length, peerLong.length],
      ['Default solve: mean ms', usual.ms, undefined],
      ['Default solve: mean length', usual.length, undefined],
      ['From cold, tables on loopback: median ms', cold.ms, cold.peerMs],
      ['The same in Chromium', inPage.ms, inPage.peerMs],
      ['From cold: MB of tables fetched', cold.fetchedMegabytes, 0],
      ['From cold: MB that the process grows by', cold.megabytes, undefined],
      ['The same with tables on disk, and so no HTTP client', cold.megabytesFromDisk, undefined],
      ['Thistlethwaite, warm: mean ms', thistlethwaite.ms, undefined],
      ['Thistlethwaite: mean length', thistlethwaite.length, undefined],
      ['Beginner: mean length', beginner.length, undefined],
    ],
  );
}

const coldArguments = process.argv.slice(2);
await (coldArguments.length > 0 ? solveCold(...coldArguments) : compare());
