import { expect, it } from 'vitest';
import { thrownBy } from '../../../test/support/thrown.js';
import { loadPuzzle } from '../../api/load-puzzle.js';
import { Cube } from '../../puzzles/cube/index.js';
import { toSVG } from './to-svg.js';

const colors = { u: 'white', r: 'red', f: 'green', d: 'yellow', l: 'orange', b: 'blue' };

/** How many shapes are filled with each colour. */
function tally(cube, options) {
  const counts = {};
  for (const [, d, fill] of toSVG(cube, { colors, ...options }).matchAll(
    /d="([^"]*)" fill="([a-z]+)"/g,
  )) {
    counts[fill] = (counts[fill] ?? 0) + d.split('M').length - 1;
  }
  return counts;
}

it.each([3, 9])('shows three faces of a size %i cube in 3D', (size) => {
  const [area, strip] = [size * size, size];
  expect(tally(Cube.solved(size).apply('R'))).toEqual({
    white: area - strip,
    green: area,
    yellow: strip,
    red: area,
  });
});

it('shows every sticker in the net', () => {
  expect(Object.values(tally(Cube.solved(4).apply('Rw U'), { view: 'net' }))).toEqual(
    Array(6).fill(16),
  );
});

it('shows the top and its sides in the last layer, recoloured and masked', () => {
  const options = { view: 'last-layer', orientation: 'yellow green' };
  expect(tally(Cube.solved(3), options)).toEqual({
    yellow: 9,
    green: 3,
    orange: 3,
    red: 3,
    blue: 3,
  });
  expect(tally(Cube.solved(3).apply("R U R' U R U2 R'"), { ...options, mask: 'oll' })).toEqual({
    yellow: 9,
  });
});

it('draws no arrows for pieces that a mask greys', () => {
  const arrows = (mask) =>
    toSVG(Cube.solved(3).apply('M2 U M2 U2 M2 U M2'), { view: 'last-layer', mask }).includes(
      '#111',
    );
  expect([arrows('pll'), arrows('oll')]).toEqual([true, false]);
});

it('takes its width, and stays small at size 1000', () => {
  const markup = toSVG(Cube.solved(1000).apply('400Rw 300Uw'), { view: 'net', width: 640 });
  expect(markup).toMatch(/^<svg [^>]*width="640" height="48\d"/);
  expect(markup.length).toBeLessThan(100_000);
});

it.each(['#0af', 'rebeccapurple', 'oklch(70% 0.1 200 / 50%)', 'var(--brand, rgb(1, 2, 3))'])(
  'takes the colour %s',
  (color) => {
    expect(toSVG(Cube.solved(2), { colors: { u: color } })).toContain(`fill="${color}"`);
  },
);

it('refuses options that make no sense', async () => {
  const bad = [
    { view: 'iso' },
    { width: 0 },
    { colors: { q: 'red' } },
    { orientation: 'R' },
    { camera: '0 91' },
    { camera: 30 },
    { mask: ['oll'] },
    { orientation: {} },
    { colors: 'red' },
    { colors: { u: 7 } },
    { colors: { u: 'url(/x#a)' } },
    { colors: { u: 'var(--a, url(x))' } },
    { colors: { u: '"/><script>' } },
  ];
  expect(bad.map((options) => thrownBy(() => toSVG(Cube.solved(3), options)).code)).toEqual(
    bad.map(() => 'invalid-option'),
  );
  const skewb = (await loadPuzzle('skewb')).solved();
  expect(thrownBy(() => toSVG(skewb, { view: 'last-layer' })).code).toBe('unsupported');
});
