import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openSite } from '../support/site.js';
import { observe, partsShown, reopen, save, SCENARIOS } from './scenarios.js';
import events from './v1/events.json';
import parts from './v1/parts.json';
import files from './v1/saved-files.json';

let site, sharedPage;
beforeAll(async () => {
  site = await openSite();
  sharedPage = await site.visit('');
});
afterAll(() => site.close());

for (const [name, released] of Object.entries(events)) {
  test(`the events and properties after ${name}`, async () => {
    const [attributes, script] = SCENARIOS[name];
    const page = await site.visit('');
    onTestFinished(() => page.close());
    const observed = await page.evaluate(`(${observe})(${JSON.stringify(attributes)}, ${script})`);
    // A detail may gain fields.
    expect(observed).toMatchObject(released);
  });
}

test('every part is on the same kind of node', async () => {
  expect(await sharedPage.evaluate(partsShown)).toEqual(expect.arrayContaining(parts));
});

for (const { from, moves, format, into, text, opened } of files) {
  test(`the ${format} file of ${from} is written and opened alike`, async () => {
    expect(await sharedPage.evaluate(save, from, moves, format)).toBe(text);
    expect(await sharedPage.evaluate(reopen, into, text)).toEqual(opened);
  });
}
