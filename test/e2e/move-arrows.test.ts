/** `arrows="next"`, by its pixels: each arrow must point the way that the layer under it moves. */

import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { loadPuzzle } from '../../src/api/load-puzzle.js';
import { modelOf } from '../../src/core/puzzle.js';
import { Projection } from '../../src/geometry/camera.js';
import { place, poseAbout } from '../../src/geometry/pose.js';
import { AXES, centroid, cross, dot, scale, subtract } from '../../src/geometry/vector.js';
import { readAlgorithm } from '../../src/notation/algorithm.js';
import { framingRadius } from '../../src/render/framing.js';
import { hitTest, stickerInDrawing } from '../../src/render/picking.js';
import { boxOf } from '../../src/render/svg/flat.js';
import { readCamera } from '../../src/render/view-options.js';
import { arrowsIn } from '../support/arrow-pixels.js';
import { openRenderPage } from '../support/render-page.js';

const isInk = ([red, green, blue]) => Math.max(red, green, blue) < 60;

let view;
beforeAll(async () => (view = await openRenderPage()));
afterAll(() => view?.close());

/** A screenshot of one element for each move, side by side. Only annotations are black in it. */
async function photograph(attributes, moves, side) {
  await view.page.setViewport({ width: side * moves.length, height: side });
  await view.page.evaluate(
    async (attributes, moves, side) => {
      const style = '--n-cube-body: #999';
      const cubes = moves.map((alg) =>
        window.create({ ...attributes, alg, arrows: 'next', style }, [side, side]),
      );
      document.body.replaceChildren(...cubes);
      await Promise.all(cubes.map((cube) => cube.ready));
    },
    attributes,
    moves,
    side,
  );
  const sheet = PNG.sync.read(Buffer.from(await view.page.screenshot({ optimizeForSpeed: true })));
  return moves.map((_, at) => {
    const picture = new PNG({ width: side, height: side });
    PNG.bitblt(sheet, picture, at * side, 0, side, side);
    return picture;
  });
}

/** Where a point of the surface is just after a move starts; `undefined` if it stays still. */
function nudged({ shape, position }, text, { point, piece }) {
  const [move] = readAlgorithm(modelOf(position).syntax, text, {}).moves;
  const body = shape.body();
  if (body.kind === 'grid') {
    const { axis, first, last, angle } = body.slab(move);
    const layer = Math.min(Math.floor(((point[axis] + 1) * body.size) / 2), body.size - 1);
    return layer < first || layer > last
      ? undefined
      : place(point, poseAbout(AXES[axis], angle / 1000));
  }
  const spin = body.spins(position, move).find(({ pieces }) => pieces.includes(piece));
  return spin && place(point, poseAbout(spin.axis, spin.angle / 1000, spin.pivot));
}

function motionInSpace(scene, move, [x, y], side) {
  const projection = new Projection(scene.camera, framingRadius(scene));
  const hit = hitTest(scene, projection.rayThrough([(2 * x) / side - 1, 1 - (2 * y) / side]));
  // The way along the surface: a point near an edge also sinks into the solid.
  const moved = nudged(scene, move, hit);
  const onSurface = subtract(moved, scale(hit.normal, dot(subtract(moved, hit.point), hit.normal)));
  const [from, to] = [hit.point, onSurface].map((point) => projection.project(point));
  return [to[0] - from[0], from[1] - to[1]];
}

/** A sticker's corners are listed in the same order in the net as in space. */
function motionInNet(scene, move, [x, y], side) {
  const net = scene.shape.net(scene.position);
  const [, , width, height] = boxOf(net);
  const unit = Math.max(width, height) / side;
  const sticker = stickerInDrawing(net, [
    net.width / 2 + (x - side / 2) * unit,
    net.height / 2 + (y - side / 2) * unit,
  ]);
  const facets = scene.shape
    .body()
    .pieces.map(([solid]) => solid.facets.find((facet) => facet.sticker === sticker));
  const piece = facets.findIndex(Boolean);
  const { corners } = facets[piece];
  const drawn = net.figures.find((figure) => figure.sticker === sticker)?.corners ?? [
    [0, 0],
    [0, 1],
    [1, 1],
  ];
  const point = centroid(corners);
  const step = subtract(nudged(scene, move, { point, piece }), point);
  const [a, b] = [1, 2].map((corner) => subtract(corners[corner], corners[0]));
  const [alongA, alongB] = [cross(step, b), cross(a, step)].map((area) => dot(area, cross(a, b)));
  return [0, 1].map(
    (axis) =>
      alongA * (drawn[1][axis] - drawn[0][axis]) + alongB * (drawn[2][axis] - drawn[0][axis]),
  );
}

describe('every arrow points the way that its layer then moves', () => {
  it.each([
    [{}, "R U' F L' D B M E' x"],
    [{ camera: '215 -30' }, "R U F'"],
    [{ size: 5 }, "Rw' 2B 2-4Uw"],
    [{ size: 12 }, "3-5Fw 4Dw'"],
    [{ puzzle: 'pyraminx' }, "U B' r Dw"],
    [{ puzzle: 'skewb' }, "R U' B y"],
    [{ puzzle: 'megaminx' }, "U R' f"],
    [{ puzzle: 'square1' }, '(1,0) (0,-1) /'],
    [{ view: 'net' }, "R F' E"],
    [{ view: 'net', puzzle: 'pyraminx' }, "U L'"],
    [{ view: 'net', puzzle: 'skewb' }, 'R'],
    [{ view: 'net', puzzle: 'megaminx' }, 'BR'],
  ])('%j: %s', async (attributes, text) => {
    const isNet = attributes.view === 'net';
    const side = isNet ? 700 : 280;
    const position = (
      await loadPuzzle(attributes.puzzle ?? 'cube', { size: attributes.size })
    ).solved();
    const { shape } = modelOf(position);
    const scene = { shape, position, camera: readCamera(attributes.camera, shape) };
    const moves = text.split(' ');
    for (const [at, picture] of (await photograph(attributes, moves, side)).entries()) {
      const arrows = arrowsIn(picture, isInk);
      expect(arrows.length, moves[at]).toBeGreaterThan(0);
      for (const { head, shaft } of arrows) {
        const [x, y] = (isNet ? motionInNet : motionInSpace)(scene, moves[at], shaft, side);
        const heading = Math.atan2(head[1] - shaft[1], head[0] - shaft[0]);
        expect(Math.cos(heading - Math.atan2(y, x)), moves[at]).toBeGreaterThan(0.7);
      }
    }
    expect(view.complaints).toEqual([]);
  });
});

const textsOf = (attributes) =>
  view.page.evaluate(async (attributes) => {
    document.body.replaceChildren((window.cube = window.create(attributes, [200, 200])));
    await window.cube.ready;
    return Array.from(window.cube.shadowRoot.querySelectorAll('text'), (text) => text.textContent);
  }, attributes);

it.each([
  [{ alg: 'R' }, []],
  [{ alg: 'R2' }, ['×2']],
  [{ alg: "U2'", puzzle: 'megaminx' }, ['×2']],
  [{ alg: '(3,-2)', puzzle: 'square1' }, ['×2', '×3']],
  [{ alg: "B'", camera: '0 0' }, ["B'"]],
  [{ alg: 'D2', view: 'last-layer' }, ['D2']],
])(
  'counts a turn of several steps, and names one that is out of sight: %j',
  async (attributes, texts) => {
    expect((await textsOf({ ...attributes, arrows: 'next' })).sort()).toEqual(texts);
  },
);

it.each([
  [{}, 'F R U'],
  [{ alg: 'x', anchor: 'end', scramble: 'y' }, 'F R U'],
  [{ camera: '215 -30', size: 9 }, 'B D L'],
  [{ view: 'net', size: 2 }, 'B D F L R U'],
  [{ view: 'last-layer' }, 'B F L R U'],
  [{ view: 'net', puzzle: 'pyraminx' }, 'D F L R'],
])('names the faces that show: %j', async (attributes, names) => {
  expect((await textsOf({ ...attributes, labels: 'faces' })).sort().join(' ')).toBe(names);
});
