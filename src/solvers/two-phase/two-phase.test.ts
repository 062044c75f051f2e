import { describe, expect, test, vi } from 'vitest';
import PROVED from '../../../test/cases/optimal.json' with { type: 'json' };
import {
  MOVED_CENTRES,
  scrambledCubes,
  SINGLE_TURNS,
  SOLVED,
  wordsOf,
} from '../../../test/support/cubes-3x3.js';
import { BUILT_TABLES, testJob } from '../../../test/support/job.js';
import { solve } from '../../api/solve.js';
import { cubiesOf, SOLVED_CUBIES } from '../../puzzles/cube/cubies.js';
import { range, sum } from '../../util/numbers.js';
import { playTurns, simplifyTurns } from '../shared/face-turns.js';
import { MAX_LENGTH_TIMEOUT_MS } from '../shared/max-length.js';
import { solveCubies, solveTwoPhase } from './index.js';
import { loadPhases } from './tables.js';

const SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
const CUBES = scrambledCubes('two-phase', 100);
const SHALLOW = PROVED.filter(({ optimal }, at) => optimal <= 11 && at % 2 === 0);

async function solved(cube, options = {}) {
  const solution = await solve(cube, { timeMs: 0, tablesUrl: BUILT_TABLES, ...options });
  expect(cube.apply(solution.moves).isSolved).toBe(true);
  expect(wordsOf(solution.moves)).toHaveLength(solution.length);
  return solution;
}

describe('the first answer', () => {
  test('has at most 21 turns, in two stages, and claims no proof', async () => {
    for (const cube of [...CUBES, SOLVED.apply(SUPERFLIP)]) {
      const { length, optimal, stages } = await solved(cube);
      expect(length).toBeLessThanOrEqual(21);
      expect(optimal).toBe(false);
      expect(stages.map(({ name }) => name)).toEqual(['Phase 1', 'Phase 2']);
      const [, first, second] = /turns of (.) and (.)/.exec(stages[1].description);
      expect(stages[1].moves).toMatch(new RegExp(`^((.2|[${first}${second}]'?) ?)+$`));
    }
  });

  test('is empty for a solved cube, and one turn after one turn', async () => {
    expect(await solved(SOLVED)).toMatchObject({ moves: '', optimal: true });
    for (const turn of SINGLE_TURNS) {
      expect(await solved(SOLVED.apply(turn))).toMatchObject({ length: 1, optimal: true });
    }
  });

  test('is shortest up to seven turns deep', async () => {
    for (const { scramble, optimal } of SHALLOW) {
      const cube = SOLVED.apply(scramble);
      const shortest = wordsOf((await solved(cube, { maxLength: optimal })).moves);
      expect(shortest).toHaveLength(optimal);
      // Every position on a shortest path is as far from solved as the path has left to go.
      for (const length of range(8)) {
        const nearer = cube.apply(shortest.slice(0, optimal - length).join(' '));
        expect(await solved(nearer)).toMatchObject({ length, optimal: true });
      }
    }
  });

  test.each(MOVED_CENTRES)('solves %s with face turns', async (moves) => {
    expect((await solved(SOLVED.apply(moves))).moves).toMatch(/^([URFDLB][2']? ?)*$/);
  });
});

describe('searching on', () => {
  test('stops by itself, once it has proved an answer shortest', async () => {
    for (const { scramble, optimal } of SHALLOW) {
      const solution = await solved(SOLVED.apply(scramble), { timeMs: Infinity });
      expect(solution).toMatchObject({ length: optimal, optimal: true });
    }
  });

  test('meets maxLength after the time is up, reporting ever shorter answers', async () => {
    let reports = 0;
    for (const cube of CUBES.slice(0, 5)) {
      const bests = [];
      const onProgress = ({ best }) => best && bests.push(best);
      const { length } = await solved(cube, { maxLength: 19, onProgress });
      expect(length).toBeLessThanOrEqual(19);
      for (const [at, best] of bests.entries()) {
        expect(cube.apply(best.moves).isSolved).toBe(true);
        expect(best.length).toBeGreaterThan(bests[at + 1]?.length ?? length);
      }
      reports += bests.length;
    }
    expect(reports).toBeGreaterThan(0);
  });

  test('refuses a maxLength that it has ruled out', async () => {
    const refusal = solved(CUBES[0], { maxLength: 10 });
    await expect(refusal).rejects.toMatchObject({ code: 'unsupported' });
  });

  test('gives up on a maxLength that it can neither meet nor rule out', async () => {
    await loadPhases(testJob());
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 50));
    const { length } = await solveTwoPhase(CUBES[0], { maxLength: 15 }, testJob());
    clock.mockRestore();
    expect(length).toBeGreaterThan(15);
    expect(now).toBeGreaterThan(MAX_LENGTH_TIMEOUT_MS);
    expect(now).toBeLessThan(2 * MAX_LENGTH_TIMEOUT_MS);
  });

  test('can be aborted', async () => {
    const controller = new AbortController();
    const job = testJob({
      signal: controller.signal,
      report: ({ best }) => best && controller.abort(),
    });
    const search = solveTwoPhase(CUBES[0], { timeMs: Infinity }, job);
    await expect(search).rejects.toMatchObject({ name: 'AbortError' });
  });
});

describe('solveCubies', () => {
  const positions = CUBES.slice(0, 10).map((cube) => cubiesOf(cube.stickers));
  const solveAll = (limits) =>
    Promise.all(positions.map((each) => solveCubies(each, limits, testJob())));

  test('shortens its answers with more probes, and leaves nothing to cancel', async () => {
    const answers = await solveAll({ probes: 2000 });
    for (const [at, turns] of answers.entries()) {
      expect(playTurns(positions[at], turns)).toEqual(SOLVED_CUBIES);
      expect(simplifyTurns(turns)).toEqual(turns);
    }
    expect(sum(answers.map(({ length }) => length)) / answers.length).toBeLessThan(19.8);
  });

  test('answers the same before its table is generated', async () => {
    const expected = await solveAll({});
    vi.resetModules();
    const fresh = await import('./index.js');
    const { loadPhases: loadAfresh } = await import('./tables.js');
    let resume;
    const answered = new Promise((resolve) => (resume = resolve));
    let isHeld = false;
    // The generator is held at its first checkpoint after the preview, until the answers are in.
    const context = {
      report: () => (isHeld = true),
      checkpoint: async () => isHeld && answered,
    };
    let loading;
    const generate = async (spec) => {
      const bytes = new Uint8Array(spec.byteLength);
      await spec.generate(bytes, context);
      return bytes;
    };
    const job = { ...testJob(), table: (spec) => (loading ??= generate(spec)) };
    for (const [at, turns] of expected.entries()) {
      expect(await fresh.solveCubies(positions[at], {}, job)).toEqual(turns);
    }
    resume();
    await loadAfresh(job);
    expect(await fresh.solveCubies(positions[0], {}, job)).toEqual(expected[0]);
  });

  test('answers the same whether or not searches overlap', async () => {
    for (const [at, turns] of (await solveAll({ probes: 200 })).entries()) {
      expect(await solveCubies(positions[at], { probes: 200 }, testJob())).toEqual(turns);
    }
  });
});
