/** The installed command, as a process with real pipes. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect, inject, test } from 'vitest';
import { Cube } from '../../src/puzzles/cube/index.js';
import { bin, consumerEnv } from './support/commands.js';

const consumer = inject('consumer');

function start(args, env = {}) {
  const child = spawn(bin('n-cube'), args, { cwd: consumer, env: { ...consumerEnv, ...env } });
  const ending = Promise.all([once(child, 'close'), text(child.stderr)]);
  return { child, ended: ending.then(([[status], stderr]) => ({ status, stderr })) };
}

async function run(args, input = '', env = {}) {
  const { child, ended } = start(args, env);
  child.stdin.end(input);
  return { stdout: await text(child.stdout), ...(await ended) };
}

test('reads a Windows file with blank lines and a bad one', async () => {
  const state = String(Cube.solved(3).apply('F2'));
  expect(await run(['solve'], `\ufeffR U\r\n\r\nR Q\r\n${state}\r\n`)).toEqual({
    stdout: "U' R'\n\n\nF2\n",
    stderr: expect.stringMatching(/^n-cube: line 3: “Q”.*\n$/),
    status: 1,
  });
});

test('solves 10,000 scrambles in order, in a small heap', async () => {
  const flags = ['--size', '2'];
  const scrambles = (await run(['scramble', ...flags, '--length', '12', '--count', '10000']))
    .stdout;
  const smallHeap = { NODE_OPTIONS: '--max-old-space-size=32' };
  const { stdout, ...ending } = await run(['solve', ...flags], scrambles, smallHeap);
  expect(ending).toEqual({ status: 0, stderr: '' });
  const answers = stdout.split('\n');
  const solved = scrambles
    .trimEnd()
    .split('\n')
    .filter((moves, line) => Cube.solved(2).apply(`${moves} ${answers[line]}`).isSolved);
  expect([solved.length, answers.length]).toEqual([10_000, 10_001]);
});

test('stops reading endless input while its output is not read', async () => {
  const { child, ended } = start(['svg']);
  let linesSent = 0;
  const endless = Readable.from(
    (function* () {
      for (;;) yield `R U // ${String(linesSent++).padEnd(100)}\n`;
    })(),
  );
  child.stdin.on('error', () => endless.destroy());
  endless.pipe(child.stdin);
  await once(child.stdout, 'readable');
  for (let before = -1; before !== linesSent && linesSent < 10_000; await setTimeout(1000)) {
    before = linesSent;
  }
  expect(linesSent).toBeLessThan(10_000);
  child.stdout.destroy();
  expect(await ended).toEqual({ status: 0, stderr: '' });
});

test('ends quietly when its reader has had enough', async () => {
  const { child, ended } = start(['scramble', '--count', '1000000']);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toEqual({ status: 0, stderr: '' });
});

test('ends at a bad option, although its input stays open', async () => {
  const { child, ended } = start(['solve', '--strategy', 'guess']);
  child.stdin.write('R\n');
  expect(await ended).toEqual({ status: 2, stderr: expect.stringContaining('strategy must be') });
});

test('scrambles and solves an FTO from the small tables that it wrote', async () => {
  const out = path.join(consumer, 'small-tables');
  expect((await run(['tables', '--small', '--out', out])).status).toBe(0);
  const files = (await readdir(out)).join();
  expect([files.includes('fto.'), files.includes('optimal')]).toEqual([true, false]);
  const flags = ['--event', 'fto', '--tables-url', out];
  const scramble = (await run(['scramble', ...flags])).stdout.trim();
  const answer = (await run(['solve', ...flags], scramble)).stdout.trim();
  const { stdout } = await run(['solve', ...flags, '--json'], `${scramble} ${answer}`);
  expect([answer.split(' ').length > 15, JSON.parse(stdout).length]).toEqual([true, 0]);
});
