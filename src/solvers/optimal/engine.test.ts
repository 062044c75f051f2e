import { beforeAll, describe, expect, it } from 'vitest';
import deep from '../../../test/cases/deep.json';
import cases from '../../../test/cases/optimal.json';
import { testJob } from '../../../test/support/job.js';
import { SUPERFLIP } from '../../../test/support/optimal.js';
import { cubiesOf, SOLVED_CUBIES } from '../../puzzles/cube/cubies.js';
import { Cube } from '../../puzzles/cube/index.js';
import { range } from '../../util/numbers.js';
import { seededRandom } from '../../util/random.js';
import { playTurns, simplifyTurns, writeTurns } from '../shared/face-turns.js';
import { CLASS_COUNT } from './assembly/layout.js';
import { allocate, Engine } from './engine.js';
import { SearchRoots } from './search/prefixes.js';
import { SMALL } from './tiers.js';

const job = testJob();
const cubiesAfter = (moves) => cubiesOf(Cube.solved().apply(moves).stickers);
let kernel, scalar;

beforeAll(async () => {
  const memory = await allocate(SMALL);
  kernel = new Engine(memory, SMALL, 0);
  scalar = new Engine(memory.buffer, SMALL, 0);
  await kernel.generate(0, CLASS_COUNT, job);
  await kernel.prepare(job);
  await scalar.prepare(job);
});

async function searchDepth(engine, scramble, depth, prefixLength = 0) {
  const cubies = cubiesAfter(scramble);
  const prefixes = await new SearchRoots(cubies).prefixes(Math.min(prefixLength, depth - 1), job);
  return engine.search({ cubies, depth, prefixes }, job);
}

async function shortestLength(engine, scramble, prefixLength) {
  for (let depth = 1; ; depth++) {
    const { solution } = await searchDepth(engine, scramble, depth, prefixLength);
    if (!solution) continue;
    expect(Cube.solved().apply(scramble).apply(writeTurns(solution)).isSolved).toBe(true);
    return solution.length;
  }
}

describe('the search', () => {
  it('finds the proven lengths with the kernel', async () => {
    for (const { scramble, optimal } of cases.filter((each) => each.optimal <= 14)) {
      expect(await shortestLength(kernel, scramble, 2), scramble).toBe(optimal);
    }
  });

  it('finds the shallow ones with the scalar search', async () => {
    for (const { scramble, optimal } of cases.filter((each) => each.optimal <= 12)) {
      expect(await shortestLength(scalar, scramble), scramble).toBe(optimal);
    }
  });

  it('finds the same lengths with the kernel and without, on short and half-turn scrambles', async () => {
    const random = seededRandom('optimal');
    for (const length of range(60).map((at) => 1 + 2 * (at % 6))) {
      const turns = range(length).map(() => random(18));
      for (const scramble of [turns, turns.map((turn) => turn - (turn % 3) + 1)].map(writeTurns)) {
        if (Cube.solved().apply(scramble).isSolved) continue;
        const shortest = await shortestLength(kernel, scramble);
        expect(shortest).toBeLessThanOrEqual(length);
        expect(await shortestLength(scalar, scramble)).toBe(shortest);
      }
    }
  });

  it('makes the same lookups with the kernel and without', async () => {
    for (const [scramble, depth, lookups] of [
      [deep[0].scramble, 13, 53_073],
      [SUPERFLIP, 10, 186_010],
    ]) {
      expect((await searchDepth(kernel, scramble, depth, 1)).lookups).toBe(lookups);
      expect((await searchDepth(scalar, scramble, depth, 1)).lookups).toBe(lookups);
    }
  });

  it('finds some solutions with a small part of the lookups, if it is speculative', async () => {
    const random = seededRandom('speculative');
    const search = (engine, cubies, depth, isSpeculative) =>
      engine.search({ cubies, depth, prefixes: Uint32Array.of(0b111111), isSpeculative }, job);
    const cubies = cubiesAfter(deep[0].scramble);
    const { lookups } = await search(kernel, cubies, 14, true);
    expect((await search(scalar, cubies, 14, true)).lookups).toBe(lookups);
    expect(lookups).toBeLessThan(0.1 * (await search(kernel, cubies, 14, false)).lookups);

    let found = 0;
    for (let count = 0; count < 60; count++) {
      let turns = [];
      while (turns.length < 14) turns = simplifyTurns([...turns, random(18)]);
      const cubies = cubiesAfter(writeTurns(turns));
      const { solution } = await search(kernel, cubies, 14, true);
      if (solution) expect(playTurns(cubies, solution)).toEqual(SOLVED_CUBIES);
      found += Number(solution !== undefined);
    }
    expect(found).toBeGreaterThan(12);
  });

  it.each([0, 1, 2])('finds a solution with %i of 2 first turns on the inverse', async (count) => {
    const cubies = cubiesAfter("R U2 F' L D B2 R' U F2");
    const prefixes = await new SearchRoots(cubies).prefixes(2, job);
    for (const engine of [kernel, scalar]) {
      const batch = { cubies, depth: 9, prefixes, inverseTurns: count };
      const { solution } = await engine.search(batch, job);
      expect(writeTurns(solution)).toBe("F2 U' R B2 D' L' F U2 R'");
    }
  });

  it('stops when it is aborted', async () => {
    const batch = { cubies: cubiesAfter(SUPERFLIP), depth: 16, prefixes: Uint32Array.of(0b111111) };
    for (const engine of [kernel, scalar]) {
      const search = engine.search(batch, testJob({ signal: AbortSignal.timeout(10) }));
      await expect(search).rejects.toMatchObject({ name: 'AbortError' });
    }
  });
});

describe('prefixes', () => {
  const count = async (moves) =>
    (await new SearchRoots(cubiesAfter(moves)).prefixes(4, job)).length;

  it('are every sequence of turns, less those that a symmetry makes equal', async () => {
    expect(await count(deep[0].scramble)).toBe(43_254);
    // The number of positions four turns from solved, up to symmetry.
    expect(await count(SUPERFLIP)).toBe(934);
  });

  it('lose no solution of a symmetric position', async () => {
    for (const scramble of [
      'U2 D2 R2 L2 F2 B2',
      "U D' R L' F B' U D'",
      "U D R L F B U' D' R2 L2",
      "F2 B2 U D' R2 L2 U D'",
      "R L U2 R' L' F B U2 F' B'",
      'M2 U M2 U2 M2 U M2',
      "U R2 U' D' R2 D",
    ]) {
      const shortest = await shortestLength(kernel, scramble, 0);
      expect(await shortestLength(kernel, scramble, 4), scramble).toBe(shortest);
    }
  });
});
