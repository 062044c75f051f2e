import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChrome } from '../../scripts/chrome.mjs';
import { scramblesOfLength } from '../support/optimal.js';
import { ISOLATED, serveSolver, solveInPage } from '../support/solver-page.mjs';

/** Beyond the starter table, whatever the two-phase solver finds. */
const [NEEDS_TIER] = scramblesOfLength(16);
const SOLVED = { length: 16, optimal: true, solves: true };
/** Room for two copies of the smallest tier, and for no larger one. */
const SMALL = { workers: 2, maxMemory: 130 };
/** WebAssembly memories of more than 64 MB cannot be had in this browser. */
const SHORT_OF_MEMORY = '--js-flags=--wasm-max-mem-pages=1000';

let browser;
beforeAll(async () => void (browser = await launchChrome({ args: [SHORT_OF_MEMORY] })));
afterAll(() => browser?.close());

/** A page of a new origin, whose host has no tiers. */
async function open(headers) {
  const site = await serveSolver({ headers, hasTiers: false });
  const page = await browser.newPage();
  onTestFinished(() => Promise.all([page.close(), site.close()]));
  await page.goto(site.origin);
  return { page, requests: site.requests };
}

const forTiers = (requests) => requests.filter((url) => url.includes('/tables/optimal-'));

test('on a plain page the workers generate a tier, and a second visit finds it cached', async () => {
  const { page, requests } = await open();
  expect(await page.evaluate('typeof SharedArrayBuffer')).toBe('undefined');
  const first = await solveInPage(page, NEEDS_TIER, SMALL);
  expect(first).toMatchObject({ ...SOLVED, phases: ['generate', 'search'] });
  expect(forTiers(requests)).toEqual([...new Set(forTiers(requests))]);

  await page.reload();
  requests.length = 0;
  expect(await solveInPage(page, NEEDS_TIER, SMALL)).toMatchObject({
    ...SOLVED,
    phases: ['search'],
  });
  expect(forTiers(requests)).toEqual([]);
});

test('an isolated page shares a table, a smaller one if the allocation fails', async () => {
  const { page } = await open(ISOLATED);
  expect(await page.evaluate('crossOriginIsolated')).toBe(true);
  await expect(page.evaluate('new WebAssembly.Memory({ initial: 2000 })')).rejects.toThrow();
  expect(await solveInPage(page, NEEDS_TIER, { workers: 2, maxMemory: 600 })).toMatchObject(SOLVED);
});

test('a page that forbids WebAssembly solves without it', async () => {
  const { page } = await open({ 'Content-Security-Policy': "script-src 'self'; worker-src blob:" });
  const EMPTY_MODULE = 'Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)';
  const inWorker = `WebAssembly.compile(${EMPTY_MODULE}).then(() => true, () => false).then(postMessage)`;
  const compiles = await page.evaluate(`new Promise((resolve) => {
    const script = new Blob([${JSON.stringify(inWorker)}], { type: 'text/javascript' });
    new Worker(URL.createObjectURL(script)).onmessage = ({ data }) => resolve(data);
  })`);
  expect(compiles).toBe(false);
  const solution = await solveInPage(page, scramblesOfLength(13)[0]);
  expect(solution).toMatchObject({ length: 13, optimal: true, solves: true });
});
