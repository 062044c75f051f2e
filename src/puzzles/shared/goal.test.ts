import { describe, expect, it } from 'vitest';
import { thrownBy } from '../../../test/support/thrown.js';
import { clockModel } from '../clock/clock.js';
import { Cube } from '../cube/index.js';
import { STAGE_NAMES } from '../cube/stages.js';
import { megaminx } from '../megaminx/index.js';
import { pyraminx } from '../pyraminx/index.js';
import { skewb } from '../skewb/index.js';

const SUNE = "R U R' U R U2 R'";
const T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'";
const cube = (moves, size = 3) => Cube.solved(size).apply(moves);

describe('matches', () => {
  it.each([2, 3, 4, 9])('finds every stage but the daisy on a solved size %i cube', (size) => {
    for (const stage of STAGE_NAMES.filter((name) => name !== 'daisy')) {
      expect(cube('x y', size).matches(stage), stage).toBe(true);
    }
  });

  it.each([
    ["R U R'", 'cross eo eo-line eo-cross first-block 2x2x2 2x2x3', 'xcross f2l dr second-block'],
    [SUNE, 'f2l top-cross zbls second-block', 'oll coll wv top-edges ll cmll'],
    [T_PERM, 'oll wv dr', 'pll coll corners edges'],
    ["M' U2 M U2", 'cmll corners', 'cross l6e'],
    ['M', 'first-block second-block cmll centres', 'l6e cross corners'],
    ['F', '2x2x2', 'eo cross 2x2x3'],
    ['R2 U F2 D', 'dr eo', 'cross'],
    ["F2 R2 B2 L2 U'", 'daisy', 'cross'],
  ])('knows which stages %s keeps, in any colours', (moves, kept, broken) => {
    for (const holding of ['', 'z2', "x y'"]) {
      const matched = (stage) => cube(`${holding} ${moves}`).matches(stage);
      expect(`${kept} ${broken}`.split(' ').filter(matched).join(' ')).toBe(kept);
    }
  });

  it('tries other holdings, and a last turn of U, only when asked', () => {
    const sideways = cube(`${T_PERM} x`);
    expect([sideways.matches('oll'), sideways.matches('oll', { hold: 'any' })]).toEqual([
      false,
      true,
    ]);
    expect([cube('U').matches('pll'), cube('U').matches('pll', { auf: true })]).toEqual([
      false,
      true,
    ]);
    expect(cube(T_PERM).matches('pll', { auf: true, hold: 'any' })).toBe(false);
  });

  it('tells solved, placed and oriented pieces apart', () => {
    const twisted = cube("(R' D' R D)2 U (R' D' R D)4 U'");
    expect(['UFR', 'UFR:placed', '*:placed', 'U*:oriented'].map((g) => twisted.matches(g))).toEqual(
      [false, true, true, false],
    );
    expect(cube('U').matches('* U*:oriented')).toBe(true);
    expect(cube('U').matches('UF:oriented')).toBe(false);
  });

  it.each([
    [Cube.solved(2), 'R', 'L*', 'UFR'],
    [Cube.solved(2), `z2 ${SUNE}`, 'first-layer', 'oll'],
    [Cube.solved(4), "z2 R U R'", 'cross', 'f2l'],
    [pyraminx.solved(), 'y U', 'D*', 'FL'],
    [pyraminx.solved(), 'u', 'FL FLR:placed', 'FLR'],
    [skewb.solved(), "x R U' R' U", 'UFR', '*'],
    [megaminx.solved(), 'R++ R-- y U', 'D* F FFR', 'UF'],
  ])('works on other puzzles %#', (solved, moves, kept, broken) => {
    const position = solved.apply(moves);
    expect([position.matches(kept), position.matches(broken)]).toEqual([true, false]);
  });

  it('counts no blank sticker as solved', () => {
    const blank = Cube.from(String(Cube.solved()).replace('U', '?'));
    expect(['f2l', 'UBL'].map((goal) => blank.matches(goal))).toEqual([true, false]);
  });

  it('refuses what is no goal', () => {
    for (const goal of ['', ' , ', 'crosss', 'UF:flipped', 'UD', 3, undefined]) {
      expect(thrownBy(() => cube('').matches(goal)).code).toBe('invalid-option');
    }
    expect(thrownBy(() => clockModel.solved().matches('*')).code).toBe('unsupported');
  });
});
