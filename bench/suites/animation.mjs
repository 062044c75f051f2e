/** `toAnimation` on 20 random moves, and how far the picture lags a smart cube. */

import { launchChrome } from '../../scripts/chrome.mjs';
import { serveFolder } from '../../scripts/serve.mjs';
import { scramble } from '../../dist/lib/scramble.js';
import { median, printTable } from '../measure.mjs';

const WIDTH = 320;
const MOVES = 20;
const RUNS = 3;
const DEVICE_GAP_MS = 28;
const DEVICE_MOVES = 200;

/** The longest gap between the turns of a task that keeps queueing itself bounds every other task. */
async function film(cube, options) {
  const { port1, port2 } = new MessageChannel();
  const start = performance.now();
  let [last, longestTask] = [start, 0];
  port1.onmessage = () => {
    longestTask = Math.max(longestTask, performance.now() - last);
    last = performance.now();
    setTimeout(() => port2.postMessage(null));
  };
  port2.postMessage(null);
  const { size } = await cube.toAnimation(options);
  port1.close();
  return { size, longestTask, ms: performance.now() - start };
}

/** For each move, the time from its report to the end of its turn. */
async function mirror(cube, moves, gapMs) {
  const start = performance.now();
  const lags = moves.map(async (move, at) => {
    await new Promise((resolve) => setTimeout(resolve, at * gapMs));
    await cube.move(move, { source: 'device' });
    return performance.now() - start - at * gapMs;
  });
  return Promise.all(lags);
}

const html = '<!doctype html><script type="module" src="/n-cube.js"></script><n-cube></n-cube>';
const server = await serveFolder('dist', {
  intercept: ({ url }, response) =>
    url === '/' && response.setHeader('Content-Type', 'text/html').end(html),
});
const browser = await launchChrome();

async function open(inputs) {
  const page = await browser.newPage();
  await page.goto(server.origin);
  await page.$eval('n-cube', (cube, values) => Object.assign(cube, values).ready, inputs);
  return page;
}

const randomMoves = async (seed, length) => scramble({ seed, length, method: 'random-moves' });

const rows = [];
for (const type of ['image/gif', 'video/webm', 'video/mp4']) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await open({
      scramble: await randomMoves(`start ${run}`, 25),
      alg: await randomMoves(run, MOVES),
    });
    runs.push(await page.$eval('n-cube', film, { type, width: WIDTH }));
    await page.close();
  }
  const most = (name) => Math.max(...runs.map((each) => each[name]));
  rows.push([
    type,
    Math.round(most('size') / 1000),
    Math.round(most('longestTask')),
    median(runs.map(({ ms }) => ms)) / 1000,
  ]);
}
printTable(
  `${MOVES} moves at ${WIDTH} px, ${RUNS} runs`,
  ['Type', 'Largest, kB', 'Longest task, ms', 'Median time, s'],
  rows,
);

const quarterTurns = (await randomMoves('device', DEVICE_MOVES)).replaceAll('2', '').split(' ');
const lags = await (await open({})).$eval('n-cube', mirror, quarterTurns, DEVICE_GAP_MS);
printTable(
  `${DEVICE_MOVES} device moves, ${DEVICE_GAP_MS} ms apart`,
  ['Median lag, ms', 'Longest lag, ms'],
  [[Math.round(median(lags)), Math.round(Math.max(...lags))]],
);

await browser.close();
await server.close();
