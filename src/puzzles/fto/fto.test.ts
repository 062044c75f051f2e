import { puzzles } from 'cubing/puzzles';
import { describe, expect, test } from 'vitest';
import { thrownBy } from '../../../test/support/thrown.js';
import { loadPuzzle } from '../../api/load-puzzle.js';
import { centroid } from '../../geometry/vector.js';
import { range } from '../../util/numbers.js';
import { pick, seededRandom } from '../../util/random.js';
import { FTO } from './design.js';
import { fto, kit } from './index.js';
import { CORNERS, EDGES, isInUpTetrad, mechanism, TRIANGLES } from './pieces.js';

const solved = fto.solved();

describe('beside cubing', async () => {
  const peer = await puzzles.fto.kpuzzle();
  const svg = await puzzles.fto.svg();
  const faceNames = FTO.faces.map(({ face }) => face);
  const peerStickers = [...svg.matchAll(/<g id="([A-Z]+)"[^]*?<\/g>/g)].flatMap(([group, face]) =>
    [...group.matchAll(/id="(\w+)-l(\d+)-o(\d)"/g)].map(([, orbit, slot, side]) => ({
      face: faceNames.indexOf(face),
      orbit,
      slot: Number(slot),
      side: Number(side),
    })),
  );

  /** The colour of each of their stickers, as their picture would show it. */
  function peerColors(moves) {
    const { patternData } = peer.defaultPattern().applyAlg(moves);
    return peerStickers.map(({ orbit, slot, side }) => {
      const { pieces, orientation } = patternData[orbit];
      const sides = peer.lookupOrbitDefinition(orbit).numOrientations;
      const home = (side - orientation[slot] + sides) % sides;
      return peerStickers.find(
        (each) => each.orbit === orbit && each.slot === pieces[slot] && each.side === home,
      ).face;
    });
  }

  // A sticker is identified by its face and by the faces whose turns move it.
  const ourKeys = range(72).map((sticker) => {
    const movers = mechanism
      .layersNamed(faceNames)
      .map((layer) => mechanism.destinations({ layer, amount: 1 })[sticker] !== sticker);
    return [mechanism.solved[sticker], ...movers].join();
  });
  const ourStickers = peerStickers.map(({ face, orbit, slot }) => {
    const movers = faceNames.map(
      (name) =>
        peer.moveToTransformation(name).transformationData[orbit].permutation[slot] !== slot,
    );
    return ourKeys.indexOf([face, ...movers].join());
  });

  test('shows the same colour on every sticker after random moves', () => {
    expect(ourStickers.toSorted((a, b) => a - b)).toEqual(range(72));
    const random = seededRandom('fto');
    const names = FTO.layers.map(({ name }) => name);
    for (let trial = 0; trial < 200; trial++) {
      const moves = range(1 + (trial % 25))
        .map(() => pick(random, names) + pick(random, ['', "'", '2']))
        .join(' ');
      const { colors } = solved.apply(moves);
      expect(
        ourStickers.map((sticker) => colors[sticker]),
        moves,
      ).toEqual(peerColors(moves));
    }
  });
});

test.each([
  ["Rw Rs' Ro BLw BRs", "r 2R' Rv bl 2BR", "Rw Rs' Rv BLw BRs"],
  ['U2 y T2 T3 2r T', "U' Uv T2 T' r T", "U' Uv T2 T' Rw T"],
])('reads %s', async (text, sign, common) => {
  expect((await loadPuzzle('fto')).expand(text)).toBe(sign);
  expect((await loadPuzzle('fto', { spelling: 'common' })).expand(text)).toBe(common);
});

test('a face, its slice and the opposite face make a rotation', () => {
  expect(String(solved.apply("U R Rs BL'"))).toBe(String(solved.apply('U Rv')));
  expect(String(solved.apply('U R Rs'))).toBe(String(solved.apply('U Rw')));
});

test('has TNoodle’s net: two squares, each with its faces clockwise from the top', () => {
  const { figures, width, height } = fto.shape.net(solved);
  const places = range(8).map((face) => {
    const corners = figures.slice(9 * face, 9 * face + 9).flatMap((figure) => figure.corners);
    const [x, y] = centroid(corners.map((corner) => [...corner, 0]));
    return `${FTO.faces[face].name} ${Math.floor((6 * x) / width)},${Math.floor((3 * y) / height)}`;
  });
  expect(places.join('; ')).toBe(
    'white 1,0; red 2,1; green 1,2; purple 0,1; blue 4,0; orange 5,1; yellow 4,2; grey 3,1',
  );
});

describe('validation', () => {
  function cycled(...cycles) {
    const letters = [...String(solved)];
    for (const cycle of cycles) {
      cycle.forEach((to, at) => (letters[to] = String(solved)[cycle.at(at - 1)]));
    }
    return fto.read(letters.join(''));
  }
  const swap = ([a, b]) => a.map((sticker, side) => [sticker, b[side]]);
  const halfTwist = ([a, b, c, d]) => [
    [a, c],
    [b, d],
  ];
  const [up, down] = [true, false].map((wanted) =>
    TRIANGLES.flat().filter((sticker) => isInUpTetrad(mechanism.solved[sticker]) === wanted),
  );

  test.each([
    ['a quarter twist', [CORNERS[0]], 'twist'],
    ['two quarter twists', [CORNERS[0], CORNERS[1].toReversed()], 'twist'],
    ['a half twist', halfTwist(CORNERS[0]), 'twist'],
    ['a mirrored corner', halfTwist(CORNERS[0]).slice(1), 'pieces'],
    ['two swapped corners', swap(CORNERS), 'parity'],
    ['two flipped edges', EDGES.slice(0, 2), 'flip'],
    ['two swapped edges', swap(EDGES), 'parity'],
    ['triangles swapped between the orbits', [[up[0], down[0]]], 'pieces'],
  ])('refuses %s, however it is held', (_, cycles, reason) => {
    const error = thrownBy(() => cycled(...cycles).validate());
    expect(error).toMatchObject({ code: 'unsolvable', reason });
    expect(error.stickers).toEqual(expect.arrayContaining(cycles.flat()));
    expect(error.stickers.length).toBeLessThanOrEqual(8);
    const moved = cycled(...cycles).apply("T R Uv BL'");
    expect(thrownBy(() => moved.validate()).reason).toBe(reason);
  });

  test.each([
    ['two swapped triangles', [[up[0], up[3]]]],
    ['two half twists', CORNERS.slice(0, 2).flatMap(halfTwist)],
  ])('accepts %s', (_, cycles) => {
    expect(cycled(...cycles).isSolved).toBe(false);
    expect(() => cycled(...cycles).validate()).not.toThrow();
  });

  test('lets three triangles be painted alike, and marks them all at the fourth', () => {
    const { cleared, paint, faults } = kit.editor;
    const painted = (stickers) =>
      stickers.reduce((at, each) => paint(at, each, 0), cleared(solved));
    expect(faults(painted(up.slice(3, 6)))).toEqual([]);
    expect(faults(painted(up.slice(3, 7)))).toEqual(up.slice(3, 7));
  });
});

test('gives triangles that look alike a home each, and leaves those at home there', () => {
  expect([...fto.shape.homes(solved)]).toEqual(range(72));
  expect(new Set(fto.shape.homes(solved.apply("R U F' BL D"))).size).toBe(72);
});
