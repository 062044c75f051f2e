import { describe, expect, test } from 'vitest';
import { useChromium } from './support/chromium.js';
import {
  expectDragTurns,
  expectScramblesAndSolves,
  expectShown,
  findCube,
  solveOptimally,
} from './support/proofs.js';
import { INSTALLED, openWithScriptTag, serveCDN, serveSite } from './support/site.js';

const newTab = useChromium(['--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server']);

async function expectUsable(tab, place) {
  await expectShown(tab);
  await expectDragTurns(tab, place);
  await expectScramblesAndSolves(tab);
  expect(tab.errors).toEqual([]);
}

test('a plain http: page', async () => {
  const tab = await newTab();
  const cdn = await serveCDN();
  const script = cdn.script.replace('127.0.0.1', 'cdn.test');
  const site = await serveSite(INSTALLED, `${script}<n-cube></n-cube>`);
  await tab.open(site.origin.replace('127.0.0.1', 'site.test'));
  expect(await tab.evaluate(() => isSecureContext)).toBe(false);
  await expectUsable(tab);
  expect(cdn.requests).toContainEqual(expect.stringContaining('/dist/tables/two-phase.'));
  expect(await solveOptimally(tab)).toEqual({ kernelRan: true });
});

test('an Electron page with Node integration, as a mock, uses web workers', async () => {
  const tab = await newTab();
  const electron = `<script>
    var process = { type: 'renderer', getBuiltinModule: () => { throw new Error('Node was used.'); } };
  </script>`;
  await openWithScriptTag(tab, `${electron}<n-cube></n-cube>`);
  await expectUsable(tab);
});

test('a sandboxed iframe, which has no origin and no storage', async () => {
  const tab = await newTab();
  const cdn = await serveCDN();
  const inner = await serveSite(INSTALLED, `${cdn.script}<n-cube></n-cube>`);
  const iframe = `<iframe sandbox="allow-scripts" src="${inner.origin}" width="400" height="400"
    style="position: fixed; inset: 0; border: 0"></iframe>`;
  await tab.open((await serveSite(INSTALLED, iframe)).origin);
  const frame = await (await tab.page.$('iframe')).contentFrame();
  expect(await frame.evaluate(() => origin)).toBe('null');
  await expectUsable({ ...tab, evaluate: (...call) => frame.evaluate(...call) });
});

test('inside a closed shadow root, whose events reach the document', async () => {
  const tab = await newTab();
  await openWithScriptTag(tab, '<div></div>');
  await tab.evaluate(() => {
    const root = document.querySelector('div').attachShadow({ mode: 'closed' });
    root.innerHTML = '<n-cube></n-cube>';
    globalThis.cube = root.firstChild;
    document.addEventListener('cube-move', ({ detail }) => (globalThis.heard ??= detail));
  });
  await expectUsable(tab);
  expect(await tab.evaluate(() => heard)).toMatchObject({ move: 'U', source: 'pointer' });
});

test.each(['scale(0.6)', 'rotate(120deg) scale(1.2)', 'scaleX(-1) skewY(15deg)'])(
  'under the CSS transform %s',
  async (transform) => {
    const tab = await newTab();
    const style = `position: fixed; left: 200px; top: 150px; transform: ${transform}`;
    await openWithScriptTag(tab, `<div style="${style}"><n-cube></n-cube></div>`);
    const { a, b, c, d } = await tab.evaluate((css) => new DOMMatrix(css).toJSON(), transform);
    await expectShown(tab);
    await expectDragTurns(tab, (across, down) => {
      const [x, y] = [300 * (across - 0.5), 300 * (down - 0.5)];
      return { x: 350 + a * x + c * y, y: 300 + b * x + d * y };
    });
  },
);

test('a hidden tab panel that is shown later', async () => {
  const tab = await newTab();
  await openWithScriptTag(tab, '<section hidden><n-cube></n-cube></section>');
  await findCube(tab);
  await tab.evaluate(async () => {
    await cube.move('R');
    await cube.undo();
    document.querySelector('section').hidden = false;
  });
  await expectUsable(tab);
});

test('the script included twice, from two origins', async () => {
  const tab = await newTab();
  const second = await serveCDN();
  await openWithScriptTag(tab, `${second.script}<n-cube></n-cube>`);
  await expectUsable(tab);
  expect(second.requests).toContain('/dist/n-cube.js');
});

describe('a chunk that the element needs and cannot load', () => {
  test.each([
    ['The 3D view', /\/webgl-/, { view: '3d' }],
    ['The controls', /\/controls-/, { controls: 'playback' }],
    ['The Skewb code', /\/shared-kit-/, { puzzle: 'skewb' }],
  ])('%s: is named in the element, and reset() loads it', async (what, outage, inputs) => {
    const tab = await newTab();
    const cdn = await openWithScriptTag(tab, '<n-cube view="net"></n-cube>');
    await findCube(tab);
    const message = () =>
      tab.evaluate(async () => {
        await cube.ready;
        return cube.shadowRoot.querySelector('[part~=error]')?.textContent ?? null;
      });
    cdn.outage = outage;
    await tab.evaluate((inputs) => void Object.assign(cube, inputs), inputs);
    expect(await message()).toContain(`${what} could not be loaded`);
    cdn.outage = undefined;
    cdn.requests.length = 0;
    await tab.evaluate(() => cube.reset());
    expect(await message()).toBeNull();
    expect(cdn.requests).toContainEqual(expect.stringMatching(outage));
  });
});
