import { spawn } from 'node:child_process';
import path from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { useChromium } from './support/chromium.js';
import { bin, consumerEnv, run } from './support/commands.js';
import { expectWorks } from './support/proofs.js';
import { serve, serveSite } from './support/site.js';

const consumer = inject('consumer');
const newTab = useChromium();

async function expectAppWorks(url) {
  const tab = await newTab();
  await tab.open(url);
  await expectWorks(tab);
  const headless = await tab.evaluate(async () => {
    const { Cube, scramble, solve, toSVG } = library;
    const position = Cube.solved(3).apply(await scramble());
    const { moves } = await solve(position, { timeMs: 0 });
    return [position.isSolved, position.apply(moves).isSolved, toSVG(position).slice(0, 4)];
  });
  expect(headless).toEqual([false, true, '<svg']);
  // A bundle has no tables beside it, and asking for one would log a 404.
  expect(tab.errors).toEqual([]);
}

const esbuild = (...flags) => [bin('esbuild'), 'app/main.js', '--bundle', ...flags];

test.each([
  ['webpack', 'text/javascript', ['node', 'bundlers/webpack.js']],
  ['rollup', 'module', [bin('rollup'), '-c', 'bundlers/rollup.config.js', '--failAfterWarnings']],
  ['esbuild', 'text/javascript', esbuild('--outdir=out/esbuild')],
  ['esbuild-esm', 'module', esbuild('--format=esm', '--splitting', '--outdir=out/esbuild-esm')],
])('%s', async (name, type, command) => {
  await run(consumer, ...command);
  const body = `<n-cube></n-cube><script type="${type}" src="main.js"></script>`;
  await expectAppWorks((await serveSite(path.join(consumer, 'out', name), body)).origin);
});

test('vite build', async () => {
  await run(consumer, bin('vite'), 'build', 'app', '--outDir', '../out/vite');
  await expectAppWorks((await serve(path.join(consumer, 'out/vite'))).origin);
});

test('vite dev', async () => {
  const options = { cwd: consumer, env: consumerEnv, stdio: ['pipe', 'pipe', 'inherit'] };
  const vite = spawn(bin('vite'), ['app', '--host', '127.0.0.1'], options);
  onTestFinished(() => void vite.kill());
  let log = '';
  vite.stdout.on('data', (text) => (log += text));
  const address = /http:\/\/127\.0\.0\.1:\d+\//;
  await expect.poll(() => log).toMatch(address);
  await expectAppWorks(address.exec(log)[0]);
});
