import { describe, expect, it } from 'vitest';
import { modelOf } from '../../core/puzzle.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { identitiesOf, marksOf, readMask } from '../../render/view-options.js';
import { readGoal } from '../shared/goal.js';
import { Cube } from './index.js';
import { lastLayerOf } from './last-layer.js';
import { STAGE_NAMES } from './stages.js';
import { numberedStickers } from './turning.js';

const lettersOf = (marks) => Array.from(marks, (mark) => '-dxh'[mark]).join('');

function masked(cube, mask) {
  const model = modelOf(cube);
  return lettersOf(marksOf(readMask(mask, model), identitiesOf(model.shape, cube)));
}

/** Faces in the order U R F D L B. Four are given where the sides are alike: U, side, D. */
const STAGES = {
  cross: 'xxxxxxxxx xxxx-xx-x x-x---x-x',
  'first-layer': 'xxxxxxxxx xxxx-x--- ---------',
  'second-layer': 'xxxxxxxxx xxx---ddd ddddddddd',
  'top-cross': 'x-x---x-x xxxdddddd ddddddddd',
  'top-edges': 'x-x---x-x x-xdddddd ddddddddd',
  'top-corners': '-d-ddd-d- -d-dddddd ddddddddd',
  f2l: 'xxxxxxxxx xxx------ ---------',
  oll: '--------- xxxdddddd ddddddddd',
  pll: '--------- ---dddddd ddddddddd',
  coll: '--------- -x-dddddd ddddddddd',
  zbll: '--------- ---dddddd ddddddddd',
  ll: '--------- ---dddddd ddddddddd',
  daisy: 'xxxx-xxxx xxxxxxxxx x-x-x-x-x',
  zbls: 'x-x---x-x xxx-dd-dd xxxdd-dd- dd-dddddd xxxdddddd xxxdddddd',
  wv: '--------- xxx-dd-dd xxxdd-dd- dd-dddddd xxxdddddd xxxdddddd',
  'eo-cross': 'xdxd-dxdx xxxx-xx-x xxxd-dx-x x-x---x-x xxxx-xx-x xxxd-dx-x',
  centres: 'xxxx-xxxx xxxx-xxxx xxxx-xxxx',
  edges: 'x-x-d-x-x x-x-d-x-x x-x-d-x-x',
  corners: '-x-xxx-x- -x-xxx-x- -x-xxx-x-',
  'first-block': 'xxxxxxxxx xxxxxxxxx xxx-xx-xx -xx-xx-xx xxx------ xxxxx-xx-',
  'second-block': 'xxxxxxxxx xxx------ xxxdx-dx- dx-dx-dx- xxxdddddd xxx-xd-xd',
  cmll: '-x-xxx-x- -x-dddddd -x-dxddxd dxddxddxd -x-dddddd -x-dxddxd',
  l6e: 'd-d---d-d d-ddddddd d-dd-dd-d d-dd-dd-d d-ddddddd d-dd-dd-d',
  'eo-line': 'xdxd-dxdx xxxx-xxxx xxxd-dx-x x-xd-dx-x xxxx-xxxx xxxd-dx-x',
};

describe('masks', () => {
  it.each(Object.entries(STAGES))('%s shows its stickers, and they travel', (stage, picture) => {
    const faces = picture.split(' ');
    const [up, side, down] = faces;
    const expected = (faces.length === 6 ? faces : [up, side, side, down, side, side]).join('');
    expect(masked(Cube.solved(3), stage)).toBe(expected);

    const moves = "R U' M F2 y D' S";
    const { syntax, carry } = modelOf(Cube.solved(3));
    const origins = numberedStickers(3);
    carry(origins, readAlgorithm(syntax, moves).moves);
    expect(masked(Cube.solved(3).apply(moves), stage)).toBe(
      Array.from(origins, (origin) => expected[origin]).join(''),
    );
  });

  it.each(STAGE_NAMES)('%s shows just the stickers that its goal asks for', (stage) => {
    const { classes } = readGoal(modelOf(Cube.solved(3)), stage);
    const asked = Array.from(classes, (each) => (each === 0 ? 'x' : '-')).join('');
    expect(masked(Cube.solved(3), stage).replaceAll('d', '-')).toBe(asked);
  });

  it('masks a big cube as the 3x3 that it reduces to', () => {
    expect(masked(Cube.solved(4).apply('Rw U 2F'), 'Centers')).toBe('xxxxx--xx--xxxxx'.repeat(6));
    expect(masked(Cube.solved(4), 'edges')).toBe('x--x-dd--dd-x--x'.repeat(6));
  });

  it('takes a character for each sticker', () => {
    expect(masked(Cube.solved(2).apply('U'), `hdx- ${'-'.repeat(20)}`).slice(0, 4)).toBe('xh-d');
    expect(() => masked(Cube.solved(2), '---')).toThrow(/24 stickers/);
  });
});

describe('last-layer arrows', () => {
  const PLACES = ['ULB UB UBR', 'UL U UR', 'UFL UF URF'].map((row) => row.split(' '));
  const nameAt = ([x, y]) => PLACES[Math.round(y - 1)][Math.round(x - 1)];
  const arrowsOf = (cube) =>
    lastLayerOf(cube)
      .figures.filter(({ kind }) => kind === 'arrow')
      .map(({ from, to }) => `${nameAt(from)}>${nameAt(to)}`)
      .sort();

  it.each([
    ["R U R' U' R' F R2 U' R' U' R U R' F'", 'UBR>URF UL>UR UR>UL URF>UBR'],
    ["R U' R U R U R U' R' U' R2", 'UF>UR UL>UF UR>UL'],
    ["x R' U R' D2 R U' R' D2 R2 x'", 'UBR>URF ULB>UBR URF>ULB'],
    ['', ''],
    ['U', ''],
    ["R U' R U R U R U' R' U' R2 U2", 'UF>UR UL>UF UR>UL'],
  ])('point to where %j takes each piece, however the cube is held', (algorithm, arrows) => {
    for (const hold of ['', 'z2', 'x y']) {
      expect(arrowsOf(Cube.solved(3).apply(`${hold} (${algorithm})'`)).join(' ')).toBe(arrows);
    }
  });
});
