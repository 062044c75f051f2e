/** The goal search against counts by breadth-first search, published lengths, and another solver. */

import { KPattern } from 'cubing/kpuzzle';
import { puzzles } from 'cubing/puzzles';
import { experimentalSolveTwips, setSearchDebug } from 'cubing/search';
import { describe, expect, it } from 'vitest';
import { scramble } from '../../src/api/scramble.js';
import { solve } from '../../src/api/solve.js';
import { Cube } from '../../src/puzzles/cube/index.js';
import { PLL } from '../../src/solvers/cfop/algorithms.js';
import { goalDepthCounts } from '../support/goal-depths.js';
import { BUILT_TABLES } from '../support/job.js';
import { mixed } from '../support/mixed.js';

const hosting = { tablesUrl: BUILT_TABLES };

it.each([
  ['first-block', 'U R F D L B', '1 12 132 1406 14099 122279 797145 2638638 1715068 33460'],
  ['first-block', 'U D F B R r M', '1 9 106 1191 12226 111120 768746 2670826 1729506 28509'],
  ['eo-cross', 'U R F D L B', '1 15 178 1982 21041 204732 1645039 8477633 12917628 1061851 140'],
  ['xcross', 'U R F D L B', '1 15 172 1950 21535 220368 1989591 13431990 40963892 16325184 36022'],
])('has the exact depths of %s in %s', { timeout: 240_000 }, async (goal, moveSet, counts) => {
  expect((await goalDepthCounts(goal, moveSet)).join(' ')).toBe(counts);
});

describe('the shortest PLLs, with the best turns of U before and after', () => {
  // By cuBerBruce, on speedsolving.com.
  const LENGTHS = {
    A: 9,
    H: 9,
    U: 9,
    J: 10,
    T: 10,
    G: 12,
    Z: 12,
    F: 13,
    N: 13,
    R: 13,
    Y: 13,
    E: 14,
    V: 14,
  };
  const TURNS = ['', 'U', 'U2', "U'"];

  it.each(Object.entries(PLL))('%s', { timeout: 120_000 }, async (name, algorithm) => {
    const lengths = [];
    // Turning the whole case round changes nothing, so one turn of U covers both.
    for (const turn of TURNS) {
      const cube = Cube.solved().apply(`(${algorithm})' ${turn}`);
      const options = { goal: 'pll', timeMs: 0, maxLength: LENGTHS[name[0]], ...hosting };
      const found = await solve(cube, options).catch((error) => {
        expect(error.reason).toBe('max-length');
      });
      if (found) {
        lengths.push((await solve(cube, { goal: 'pll', timeMs: 60_000, ...hosting })).length);
      }
    }
    expect(Math.min(...lengths)).toBe(LENGTHS[name[0]]);
  });
});

describe('beside the twips solver of cubing', async () => {
  setSearchDebug({ logPerf: false });
  const kpuzzle = await puzzles['3x3x3'].kpuzzle();
  const NAMES = {
    EDGES: 'UF UR UB UL DF DR DB DL FR FL BR BL'.split(' '),
    CORNERS: 'UFR UBR UBL UFL DFR DFL DBL DBR'.split(' '),
  };

  /** Pieces that are not solved or placed are alike, and only oriented ones keep their twist. */
  function maskOf(goal) {
    const states = new Map(goal.split(' ').map((entry) => entry.split(':')));
    const data = structuredClone(kpuzzle.defaultPattern().patternData);
    for (const [orbit, names] of Object.entries(NAMES)) {
      const kindOf = (name) => (states.has(name) ? (states.get(name) ?? 'solved') : 'ignored');
      const kinds = names.map(kindOf);
      data[orbit].pieces = kinds.map((kind, at) =>
        ['solved', 'placed'].includes(kind) ? at : kinds.indexOf(kind),
      );
      data[orbit].orientationMod = kinds.map((kind) => +['ignored', 'placed'].includes(kind));
    }
    return new KPattern(kpuzzle, data);
  }

  it.each([
    ['DF DR DB DL', 'U R F D L B'],
    ['DF DR DB DL FR DFR', 'U R F D L B'],
    ['DL FL BL DFL DBL', 'U R F D L B'],
    ['UF:oriented UR:oriented UB:oriented UL:oriented UFR:placed DBL', 'U R F D L B'],
    ['UF UR FR UFR:placed', 'U R F'],
  ])('finds the same lengths for %s in %s', { timeout: 60_000 }, async (goal, moveSet) => {
    const targetPattern = maskOf(goal);
    for (let index = 0; index < 5; index++) {
      const size = moveSet === 'U R F' ? 2 : 3;
      const moves = await scramble({ size, seed: goal, index, length: 30 });
      const theirs = await experimentalSolveTwips(kpuzzle, targetPattern.applyAlg(moves), {
        targetPattern,
        generatorMoves: moveSet.split(' '),
      });
      const ours = await solve(Cube.solved().apply(moves), { goal, moveSet });
      expect(ours.length).toBe(theirs.experimentalNumChildAlgNodes());
      expect(targetPattern.applyAlg(`${moves} ${ours.moves}`).isIdentical(targetPattern)).toBe(
        true,
      );
    }
  });
});

describe('a deep goal', () => {
  it('says when a goal is too deep, or with any moves answers without proof', async () => {
    const position = await mixed();
    await expect(solve(position, { moveSet: 'R U F L D', timeMs: 0 })).rejects.toThrow(/too deep/);
    const { moves, optimal } = await solve(position, { goal: 'f2l', timeMs: 0, ...hosting });
    expect([position.apply(moves).matches('f2l'), optimal]).toEqual([true, false]);
  });

  it('can be aborted in a deep search', async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    const search = solve(await mixed(), { ...options, goal: 'f2l', strategy: 'optimal' });
    await expect(search).rejects.toMatchObject({ name: 'AbortError' });
  });
});

describe('a target', () => {
  it.each([
    ['cube', 3, 'thistlethwaite'],
    ['cube', 3, 'roux'],
    ['cube', 4],
    ['cube', 4, 'reduction'],
    ['cube', 6],
    ['cube', 11],
    ['skewb'],
    ['megaminx'],
    ['square1'],
    ['clock'],
    ['fto'],
  ])('is reached exactly on a %s %s %s', async (id, size, strategy) => {
    const [position, target] = await Promise.all([1, 2].map((at) => mixed(id, size, at, 200)));
    const { moves } = await solve(position, { target, strategy, timeMs: 0, ...hosting });
    expect(String(position.apply(moves))).toBe(String(target));
  });

  it.each([
    [3, String(Cube.solved().apply('M2 E2 S2')).slice(0, 36)],
    [4, 'URFDLBURFDLBURFD'],
  ])('too deep to search for has its blanks filled, on size %i', async (size, start) => {
    const position = await mixed('cube', size);
    const target = start.padEnd(6 * size * size, '?');
    const { moves, optimal } = await solve(position, { target, timeMs: 0, ...hosting });
    expect([String(position.apply(moves)).startsWith(start), optimal]).toEqual([true, false]);
  });
});
