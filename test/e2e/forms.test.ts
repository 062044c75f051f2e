import { afterAll, beforeAll, expect, it } from 'vitest';
import { Cube } from '../../src/entries/core.js';
import { openSite } from '../support/site.js';

let site;
beforeAll(async () => (site = await openSite()));
afterAll(() => site.close());

it('submits its position under its name, and is reset with its form', async () => {
  const page = await site.visit(`
    <form id="form"><n-cube name="cube" size="2" scramble="R" view="net"></n-cube><n-cube view="net"></n-cube></form>`);
  const submitted = await page.$eval('n-cube', async (cube) => {
    const { form } = window;
    const values = [];
    const submit = () => values.push([...new FormData(form)].flat());
    await cube.ready;
    submit();
    cube.addEventListener('cube-change', submit, { once: true });
    await cube.move('U');
    form.reset();
    await cube.ready;
    submit();
    document.body.append(cube);
    await cube.move('F');
    submit();
    form.append(cube);
    submit();
    return values;
  });
  const after = (moves) => ['cube', String(Cube.solved(2).apply(moves))];
  expect(submitted).toEqual([after('R'), after('R U'), after('R'), [], after('R F')]);
  expect(page.faults).toEqual([]);
});
