import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { spyOnWebGL } from '../../scripts/gl-spy.mjs';
import { openSite } from '../support/site.js';

let site;
beforeAll(async () => (site = await openSite()));
afterAll(() => site.close());

it('draws no frame while it is idle, off screen or removed', async () => {
  const page = await site.visit(
    '<n-cube alg="(R U)99" style="width: 80px; margin-bottom: 300vh"></n-cube>',
    spyOnWebGL,
  );
  const counts = await page.$eval('n-cube', async (cube) => {
    const pass = async (frames) => {
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    };
    const framesDrawnAfter = async (change) => {
      await change();
      await pass(5);
      const before = window.glSpy.frames;
      await pass(10);
      return window.glSpy.frames - before;
    };
    return {
      idle: await framesDrawnAfter(() => cube.ready),
      moving: await framesDrawnAfter(() => Object.assign(cube, { levitate: true }).play()),
      offScreen: await framesDrawnAfter(() => scrollTo(0, 1000)),
      back: await framesDrawnAfter(() => scrollTo(0, 0)),
      removed: await framesDrawnAfter(() => cube.remove()),
    };
  });
  expect(counts).toMatchObject({ idle: 0, offScreen: 0, removed: 0 });
  expect(Math.min(counts.moving, counts.back)).toBeGreaterThan(0);
});

it('keeps its state and its one picture when it is taken out and put back', async () => {
  const page = await site.visit('<n-cube controls style="width: 160px"></n-cube>');
  const [before, after] = await page.$eval('n-cube', async (cube) => {
    const look = async () => {
      await cube.ready;
      const { shadowRoot } = cube;
      return [
        cube.moves,
        shadowRoot.querySelectorAll('*').length,
        shadowRoot.querySelector('canvas').toDataURL(),
      ];
    };
    await cube.move('R U', { animate: false });
    const first = await look();
    cube.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(cube);
    return [first, await look()];
  });
  expect(after).toEqual(before);
});

it('leaves no element, listener or worker behind after 500 mounts and removals', async () => {
  const page = await site.visit('');
  const client = await page.createCDPSession();
  const churn = (batches) =>
    page.evaluate(async (count) => {
      for (let batch = 0; batch < count; batch++) {
        const cube =
          '<n-cube scramble="random" view="net" controls="playback file" style="width: 60px"></n-cube>';
        document.body.innerHTML = cube.repeat(25);
        await Promise.all([...document.body.children].map((each) => each.ready));
        for (const each of document.body.children) each.solve().catch(() => undefined);
        document.body.replaceChildren();
      }
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve, 300));
    }, batches);
  const census = async () => {
    await client.send('HeapProfiler.collectGarbage');
    await client.send('HeapProfiler.collectGarbage');
    return client.send('Memory.getDOMCounters');
  };
  await churn(1);
  const before = await census();
  await churn(20);
  expect(page.workers().length).toBeLessThanOrEqual(12);
  // An aborted solve holds its element until its worker has stopped.
  await vi.waitFor(async () => {
    const after = await census();
    // The pool's few workers stay for a while, with their three listeners each.
    expect(after.jsEventListeners - before.jsEventListeners).toBeLessThanOrEqual(
      3 * page.workers().length,
    );
    expect(after.nodes - before.nodes).toBeLessThan(25);
  }, 15_000);
  expect(page.faults).toEqual([]);
});
