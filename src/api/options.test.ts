/** What the public functions do with their options, and why they say `unsupported`. */

import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { BUILT_TABLES } from '../../test/support/job.js';
import { Cube } from '../puzzles/cube/index.js';
import { toSVG } from '../render/svg/to-svg.js';
import { LazyModule } from '../util/lazy.js';
import { loadPuzzle } from './load-puzzle.js';
import { scramble } from './scramble.js';
import { solve } from './solve.js';

const cube = Cube.solved(2).apply('R U');
const solveCube = (options) => solve(cube, { tablesUrl: BUILT_TABLES, ...options });

describe('an unknown option', () => {
  let warn;
  beforeEach(() => void (warn = vi.spyOn(console, 'warn').mockImplementation(() => {})));
  afterEach(() => warn.mockRestore());

  it.each([
    ['time', 'timeMs', solveCube],
    ['maxlength', 'maxLength', solveCube],
    ['stratgey', 'strategy', solveCube],
    ['sead', 'seed', (options) => scramble({ length: 5, seed: 1, ...options })],
    ['spell', 'spelling', async (options) => (await loadPuzzle('cube', options)).expand('M')],
    ['colours', 'colors', (options) => toSVG(cube, options)],
  ])('%s is ignored, with one warning that names %s', async (name, nearest, call) => {
    const usual = await call({});
    expect(warn).not.toHaveBeenCalled();
    expect(await call({ [name]: 1 })).toEqual(usual);
    expect(warn.mock.calls).toEqual([
      [`n-cube ignores the unknown option “${name}”. Did you mean ${nearest}?`],
    ]);
  });
});

describe('spelling', () => {
  it.each([
    [undefined, ["2L' R'", '2L2', '2L 2L']],
    ['sign', ["2L' R'", '2L2', '2L 2L']],
    ['common', ["M' R'", 'M2', 'M M']],
  ])('%s governs what a puzzle writes', async (spelling, expected) => {
    const { invert, simplify, expand } = await loadPuzzle('cube', { size: 3, spelling });
    expect([invert('R M'), simplify('M 2L'), expand('(M)2')]).toEqual(expected);
  });

  it('is checked', async () => {
    await expect(loadPuzzle('cube', { spelling: 'usual' })).rejects.toMatchObject({
      code: 'invalid-option',
      message: expect.stringContaining('sign, common'),
    });
  });
});

it.each([
  ['max-length', () => solveCube({ maxLength: 1 })],
  ['load', () => new LazyModule('The solver', () => Promise.reject(new Error('Offline'))).load()],
])('unsupported has the reason %s', async (reason, call) => {
  await expect(call()).rejects.toMatchObject({ code: 'unsupported', reason });
});
