/**
 * The cases are measured from the pictures that TNoodle's library draws: for each colour, the
 * middles of its stickers' visible bounds, as percentages of the span of all those middles.
 */

import { expect, test } from 'vitest';
import cases from '../../test/cases/tnoodle-pictures.json';
import { loadPuzzle } from '../api/load-puzzle.js';
import { modelOf } from '../core/puzzle.js';
import { toSVG } from '../render/svg/to-svg.js';
import { range } from '../util/numbers.js';

const middleOf = (values) => (Math.min(...values) + Math.max(...values)) / 2;

function stickersIn(figure) {
  if (figure.kind === 'grid') {
    const { corner, size, firstSticker } = figure;
    return range(size ** 2).map((at) => ({
      sticker: firstSticker + at,
      point: [corner[0] + (at % size), corner[1] + Math.floor(at / size)],
    }));
  }
  const point = [0, 1].map((axis) => middleOf(figure.corners.map((corner) => corner[axis])));
  return [{ sticker: figure.sticker, point }];
}

test.each(cases)('the net of $puzzle has TNoodle’s colours in TNoodle’s places', async (each) => {
  const position = (await loadPuzzle(each.puzzle)).solved().apply(each.moves);
  const { shape } = modelOf(position);
  const stickers = shape.net(position).figures.flatMap(stickersIn);
  const spans = [0, 1].map((axis) => {
    const values = stickers.map(({ point }) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const colorNearest = (percentages) => {
    const gap = ({ point }) =>
      Math.hypot(
        ...spans.map(
          ([from, to], axis) => from + ((to - from) * percentages[axis]) / 100 - point[axis],
        ),
      );
    const { sticker } = stickers.reduce((best, other) => (gap(other) < gap(best) ? other : best));
    return shape.palette[shape.colors(position)[sticker]].name;
  };
  const theirs = Object.entries(each.colors).flatMap(([name, points]) =>
    points.split(' ').map((point) => ({ name, point: point.split(',').map(Number) })),
  );
  expect(theirs).toHaveLength(stickers.length);
  expect(theirs.filter(({ name, point }) => colorNearest(point) !== name)).toEqual([]);
});

test('a Square-1 takes an orientation, as a cube does', async () => {
  const solved = (await loadPuzzle('square1')).solved();
  const { shape } = modelOf(solved);
  const names = (orientation) =>
    shape.recolor(solved, orientation).map((at) => shape.palette[at].name);
  expect(names('white green').join(' ')).toBe('white red green yellow orange blue');
  expect(names('z2').slice(0, 3)).toEqual(['yellow', 'orange', 'green']);
  expect(toSVG(solved, { orientation: 'yellow red' })).toBe(toSVG(solved));
});
