import { expect, it } from 'vitest';
import { openSite } from '../support/site.js';
import { startSoak } from '../support/soak.mjs';

/** Compiled code and caches go on growing a little. A leak of even 200 bytes a call is more. */
const HEAP_SLACK = 1_500_000;

it('survives 10,000 random calls and attribute changes', { timeout: 600_000 }, async () => {
  const site = await openSite({ protocolTimeout: 600_000 });
  try {
    const page = await site.visit('<body>');
    const client = await page.createCDPSession();
    const heap = async () => {
      await client.send('HeapProfiler.collectGarbage');
      return (await client.send('Runtime.getHeapUsage')).usedSize;
    };
    const core = await page.evaluateHandle(`import('${site.cdn.origin}/lib/core.js')`);
    await page.evaluate(startSoak, core, 2026);
    expect(await page.evaluate(() => window.soak(2500))).toEqual([]);
    const warm = await heap();
    expect(await page.evaluate(() => window.soak(7500))).toEqual([]);
    expect((await heap()) - warm).toBeLessThan(HEAP_SLACK);
    expect(page.faults).toEqual([]);
  } finally {
    await site.close();
  }
});
