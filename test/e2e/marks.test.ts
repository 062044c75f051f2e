/** How a mask's marks look at 150 px, by their pixels, in WebGL and in SVG. */

import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { loadPuzzle } from '../../src/api/load-puzzle.js';
import { modelOf } from '../../src/core/puzzle.js';
import { range } from '../../src/util/numbers.js';
import { openRenderPage } from '../support/render-page.js';

const BOX = [150, 150];

let view;
beforeAll(async () => (view = await openRenderPage()));
afterAll(() => view?.close());
afterEach(() => expect(view.complaints.splice(0)).toEqual([]));

/** The element's own picture, and its SVG at the same size. */
const showBoth = async (attributes) => [
  await view.show(attributes, BOX),
  await view.svg(attributes),
];

const isMagenta = ([red, green, blue]) => red > 170 && blue > 130 && green < 0.45 * red;
const luma = ([red, green, blue]) => 0.3 * red + 0.6 * green + 0.1 * blue;

/** The share of the puzzle's pixels that pass a test. */
function shareOf(picture, test) {
  const opaque = range(picture.width * picture.height)
    .map((at) => picture.pixel(at % picture.width, Math.floor(at / picture.width)))
    .filter(([, , , alpha]) => alpha === 255);
  return opaque.filter(test).length / opaque.length;
}

describe.each([3, 9])('on a cube of size %i', (size) => {
  const everywhere = (letter) => letter.repeat(6 * size * size);
  const allIn = (color) => Array.from('urf', (face) => `--n-cube-${face}: ${color}`).join(';');

  it('white, dim white and grey are far apart, on each face', async () => {
    const pictures = [];
    for (const letter of '-dx') {
      pictures.push(await showBoth({ size, style: allIn('white'), mask: everywhere(letter) }));
    }
    for (const renderer of [0, 1]) {
      for (const middle of [
        [0, 1, 0],
        [0, 0, 1],
        [1, 0, 0],
      ]) {
        const [white, dim, grey] = pictures.map((both) => luma(both[renderer].at(middle)));
        expect(white - dim).toBeGreaterThan(45);
        expect(dim - grey).toBeGreaterThan(35);
      }
    }
  });

  it.each(['white', 'yellow', 'red', 'hotpink', 'blue', 'black'])(
    'a highlight is a wide magenta border round %s',
    async (color) => {
      const look = { size, camera: '0 0', style: allIn(color) };
      const plain = await showBoth(look);
      const marked = await showBoth({ ...look, mask: everywhere('h') });
      for (const [renderer, picture] of marked.entries()) {
        expect(shareOf(picture, isMagenta)).toBeGreaterThan(0.2);
        const [before, after] = [plain[renderer], picture].map((each) => each.at([0, 0, 1]));
        expect(Math.abs(luma(before) - luma(after))).toBeLessThan(12);
      }
    },
  );
});

it('tells the dim white of an OLL case from its grey', async () => {
  const pictures = await showBoth({ mask: 'oll', orientation: 'z2', camera: '30 -35' });
  for (const picture of pictures) {
    const [dimWhite, grey] = [
      [0, -1, 0],
      [0, 2 / 3, 1],
    ].map((point) => luma(picture.at(point)));
    expect(dimWhite - grey).toBeGreaterThan(25);
  }
});

it.each([40, 200])(
  'fills a highlighted sticker too small for a border, at size %i',
  async (size) => {
    for (const picture of await showBoth({
      size,
      camera: '0 0',
      mask: 'h'.repeat(6 * size * size),
    })) {
      expect(shareOf(picture, isMagenta)).toBeGreaterThan(0.8);
    }
  },
);

it.each(['cube', 'pyraminx', 'megaminx', 'skewb', 'square1', 'clock'])(
  'highlights a %s alike in WebGL and SVG',
  async (puzzle) => {
    const solved = (await loadPuzzle(puzzle)).solved();
    const mask = 'h'.repeat(modelOf(solved).shape.colors(solved).length);
    const pictures = await showBoth({ puzzle, mask });
    const [webGL, svg] = pictures.map((picture) => shareOf(picture, isMagenta));
    expect(Math.min(webGL, svg)).toBeGreaterThan(0.04);
    expect(webGL / svg).toBeGreaterThan(0.5);
    expect(webGL / svg).toBeLessThan(2);
  },
);
