/** The Content Security Policies of docs/hosting.md, and what each missing part costs. */

import { expect, test } from 'vitest';
import { ISOLATED } from '../support/solver-page.mjs';
import { useChromium } from './support/chromium.js';
import {
  expectDragTurns,
  expectScramblesAndSolves,
  expectShown,
  failureOfSolve,
  findCube,
  solveOptimally,
} from './support/proofs.js';
import { INSTALLED, serveCDN, serveSite } from './support/site.js';

const newTab = useChromium();

const SMALLEST = "default-src 'none'; script-src CDN; worker-src blob:";
const FASTEST =
  "default-src 'none'; script-src CDN 'wasm-unsafe-eval'; worker-src blob:; connect-src CDN";
const WITHOUT_BLOBS = "default-src 'none'; script-src CDN; worker-src 'self'";
const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types lit-html";

const EVERY_CONTROL = 'playback scramble solve moves puzzle strategy file paint fullscreen';

async function openUnder(policy, attributes = '') {
  const tab = await newTab();
  const cdn = await serveCDN();
  const site = await serveSite(INSTALLED, `${cdn.script}<n-cube ${attributes}></n-cube>`, {
    'Content-Security-Policy': policy.replaceAll('CDN', cdn.origin),
  });
  await tab.open(site.origin);
  await findCube(tab);
  return { tab, cdn };
}

test('under the smallest policy, tables are generated and the search is plain JavaScript', async () => {
  const { tab, cdn } = await openUnder(SMALLEST);
  await expectShown(tab);
  await expectScramblesAndSolves(tab);
  expect(await solveOptimally(tab)).toEqual({ kernelRan: false });
  expect(cdn.requests.filter((url) => url.includes('/tables/'))).toEqual([]);
});

test('the fastest policy, with Trusted Types, is violated by nothing', async () => {
  const { tab, cdn } = await openUnder(`${FASTEST}; ${TRUSTED_TYPES} n-cube`);
  await expectShown(tab);
  await expectDragTurns(tab);
  await expectScramblesAndSolves(tab);
  expect(await solveOptimally(tab)).toEqual({ kernelRan: true });
  const pictures = await tab.evaluate(async (controls) => {
    Object.assign(cube, { controls, interaction: 'paint' });
    const types = [];
    for (const view of ['3d', 'net']) {
      cube.view = view;
      await cube.ready;
      types.push((await cube.toBlob()).type);
    }
    cube.shadowRoot.querySelector('[part~=file-toggle]').click();
    await cube.ready;
    return types;
  }, EVERY_CONTROL);
  expect(pictures).toEqual(['image/png', 'image/png']);
  expect(cdn.requests).toContainEqual(expect.stringContaining('/dist/tables/two-phase.'));
  expect(tab.errors).toEqual([]);
});

test('where blob: is forbidden, worker-url runs every kind of worker', async () => {
  const policy = `${WITHOUT_BLOBS}; ${TRUSTED_TYPES} n-cube`;
  const { tab } = await openUnder(policy, 'worker-url="/dist/worker.js"');
  await expectScramblesAndSolves(tab, 'cube');
  await expectScramblesAndSolves(tab, 'pyraminx');
  await solveOptimally(tab);
  expect(tab.errors).toEqual([]);
});

test.each([
  ['blob: is forbidden', WITHOUT_BLOBS, '', /worker-src blob:.*worker-url/],
  [
    'its policy is not trusted',
    `${FASTEST}; ${TRUSTED_TYPES}`,
    '',
    /Trusted Types policy “n-cube”/,
  ],
  ['worker-url is missing', WITHOUT_BLOBS, 'worker-url="/lost.js"', /worker-url \(.*\/lost\.js\)/],
])('a solve names the cause where %s', async (_, policy, attributes, message) => {
  const { tab } = await openUnder(policy, `view="net" ${attributes}`);
  expect(await failureOfSolve(tab)).toEqual({
    code: 'worker',
    message: expect.stringMatching(message),
  });
});

test('on an isolated page, a solve names the header that worker-url lacks', async () => {
  const tab = await newTab();
  const cdn = await serveCDN();
  const body = `${cdn.script}<n-cube view="net" worker-url="/dist/worker.js"></n-cube>`;
  await tab.open((await serveSite(INSTALLED, body, ISOLATED)).origin);
  await findCube(tab);
  expect(await failureOfSolve(tab)).toEqual({
    code: 'worker',
    message: expect.stringContaining('Cross-Origin-Embedder-Policy'),
  });
});
