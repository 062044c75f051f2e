import { describe, expect, test } from 'vitest';
import { rotate, rotationAbout } from '../../../geometry/pose.js';
import { add, centroid, cross, dot, normalOf, ORIGIN } from '../../../geometry/vector.js';
import { range, sum } from '../../../util/numbers.js';
import { fto } from '../../fto/index.js';
import { megaminx } from '../../megaminx/index.js';
import { pyraminx } from '../../pyraminx/index.js';
import { skewb } from '../../skewb/index.js';
import { movesOf } from './mechanism.js';
import { distance } from './planes.js';

/** Twice the area, along the outward normal. */
const areaOf = (corners) =>
  corners.map((corner, at) => cross(corner, corners[(at + 1) % corners.length])).reduce(add);
const volumeOf = ({ facets }) =>
  sum(facets.map(({ corners }) => dot(corners[0], areaOf(corners)) / 6));

function gripNames(model, sticker, point = model.mechanism.stickers[sticker].centre) {
  const hit = { point, normal: normalOf(model.mechanism.stickers[sticker].corners), sticker };
  const grips = model.shape.grips(model.solved(), hit);
  return grips
    .map((grip) => model.syntax.write(grip.move(-1)))
    .sort()
    .join(' ');
}

describe.each([
  { model: pyraminx, pieceCount: 15, volume: 8 * Math.sqrt(3) },
  { model: skewb, pieceCount: 14, volume: 8 },
  { model: megaminx, pieceCount: 63, volume: 10 * Math.sqrt(130 - 58 * Math.sqrt(5)) },
  { model: fto, pieceCount: 51, volume: 4 * Math.sqrt(3) },
])('$model.name', ({ model, pieceCount, volume }) => {
  const { shape, mechanism } = model;
  const { pieces, spins } = shape.body();
  const solids = pieces.flat();

  test('is made of closed pieces that fill it exactly, and just fit its radius', () => {
    expect(pieces).toHaveLength(pieceCount);
    for (const { facets } of solids) {
      const opening = facets.map(({ corners }) => areaOf(corners)).reduce(add);
      expect(distance(opening, ORIGIN)).toBeCloseTo(0);
    }
    expect(sum(solids.map(volumeOf))).toBeCloseTo(volume, 6);
    const corners = solids.flatMap(({ facets }) => facets.flatMap((facet) => facet.corners));
    expect(Math.max(...corners.map((corner) => Math.hypot(...corner)))).toBeCloseTo(shape.radius);
  });

  test('spins each sticker to where the move carries it', () => {
    for (const move of mechanism.design.layers.flatMap(movesOf)) {
      const [spin] = spins(model.solved(), move);
      const carried = Uint8Array.from(range(mechanism.solved.length));
      model.carry(carried, [move]);
      const misses = solids.flatMap(({ facets }, piece) => {
        const rotation = rotationAbout(spin.axis, spin.pieces.includes(piece) ? spin.angle : 0);
        return facets.filter(({ sticker, corners }) => {
          if (sticker === undefined) return false;
          const { centre } = mechanism.stickers[carried.indexOf(sticker)];
          return distance(rotate(centroid(corners), rotation), centre) > 1e-6;
        });
      });
      expect(misses).toEqual([]);
    }
  });

  test('has grips on every sticker and on bare plastic, which spin that piece as dragged', () => {
    solids.forEach(({ facets }, piece) => {
      for (const { sticker, corners } of facets) {
        const hit = { point: centroid(corners), normal: normalOf(corners), piece, sticker };
        const grips = shape.grips(model.solved(), hit);
        if (sticker !== undefined) expect(grips).not.toEqual([]);
        for (const { axis, notch, move } of grips) {
          const [spin] = spins(model.solved(), move(2));
          expect(spin.pieces).toContain(piece);
          expect(spin.angle * dot(spin.axis, axis)).toBeCloseTo(2 * notch);
        }
      }
    });
  });

  test('has a net in which no two stickers overlap', () => {
    const { figures, width, height } = shape.net(model.solved());
    expect(figures.map(({ sticker }) => sticker)).toEqual(range(mechanism.solved.length));
    const flat = figures.map(({ corners }) => corners.map(([x, y]) => [x, -y, 0]));
    const covers = (corners, point) =>
      corners.every((a, at) => areaOf([a, corners[(at + 1) % corners.length], point])[2] > 0);
    for (const middle of flat.map(centroid)) {
      expect(flat.filter((corners) => covers(corners, middle))).toHaveLength(1);
      expect(covers([ORIGIN, [0, -height, 0], [width, -height, 0], [width, 0, 0]], middle)).toBe(
        true,
      );
    }
  });
});

test('a Pyraminx sticker slides along each of its three rows', () => {
  expect([0, 1, 2].map((sticker) => gripNames(pyraminx, sticker))).toEqual([
    'Lw Rw u',
    'Lw Rw U',
    'R Rw U',
  ]);
});

test('a Skewb sticker slides along the nearest cut', () => {
  const [topLeft, centre] = [10, 14];
  expect(gripNames(skewb, topLeft)).toBe('F L U');
  expect(gripNames(skewb, centre, [0.1, 0.4, 1])).toBe('D L');
});

test('a Megaminx sticker turns the faces beside it, and a centre its own', () => {
  expect([11, 12, 21].map((sticker) => gripNames(megaminx, sticker))).toEqual(['L U', 'U', 'F']);
});
