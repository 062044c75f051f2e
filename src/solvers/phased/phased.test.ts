import { describe, expect, test } from 'vitest';
import { changeClock, slowClock } from '../../../test/support/clock.js';
import { BUILT_TABLES, testJob } from '../../../test/support/job.js';
import { expectStagesMet, goalsMetBy } from '../../../test/support/phased-goals.js';
import { solve } from '../../api/solve.js';
import { Cube } from '../../puzzles/cube/cube.js';
import { randomCube } from '../../puzzles/cube/random-stickers.js';
import { seededRandom } from '../../util/random.js';
import { runToEnd } from '../shared/pausable.js';
import { MAX_RETRY_WIDTH, reduce } from './chain.js';
import { solvePhased } from './index.js';
import { describe as describeParts } from './stages.js';
import { afterTurns } from './turns.js';

const random = (size) => randomCube(seededRandom('phased', size), size);
const firstAnswer = (cube, job = testJob()) => solvePhased(cube, { timeMs: 0 }, job);

test('the checks of the stages can fail', () => {
  expect(goalsMetBy(random(7))).toEqual([]);
});

describe('random states', () => {
  const CENTRES = ['First axis', 'Other axes'];
  const LAST = ['Four edges', 'Centres and edges', '3x3'];

  test.each([
    [5, 90, [...CENTRES, ...LAST]],
    [6, 150, [...CENTRES, 'Centre blocks', 'Edges, layer 3', ...LAST]],
    [7, 205, [...CENTRES, 'Centre blocks', 'Edges, layer 3', ...LAST]],
  ])('of size %i, held any way, are solved stage by stage', async (size, most, names) => {
    const cube = random(size).apply("x y'");
    const solution = await firstAnswer(cube);
    expectStagesMet(cube, solution);
    expect(solution.stages.map(({ name }) => name)).toEqual(names);
    expect(solution.length).toBeLessThanOrEqual(most);
  });

  test('of a 4x4 are solved through the library, in moves that the WCA reads', async () => {
    const strategies = new Set();
    const onProgress = ({ best }) => best && strategies.add(best.strategy);
    const options = { strategy: 'phased', timeMs: 0, tablesUrl: BUILT_TABLES, onProgress };
    const { moves, strategy, metric } = await solve(random(4), options);
    expect(random(4).apply(moves, { notation: 'wca' }).isSolved).toBe(true);
    expect([strategy, metric, ...strategies]).toEqual(['phased', 'outer-block', 'phased']);
  });
});

describe('a lightly mixed cube', () => {
  const withoutTables = { ...testJob(), table: () => Promise.reject(new Error('No tables.')) };

  test.each([
    [5, "Rw U2 Fw' D Lw2 B Uw' R"],
    [8, "3Rw U 4Fw' Dw2 L' 3Bw 4Uw2"],
    [10, "5Rw' Uw F2 4Dw 3Lw' B"],
  ])('of size %i is solved in as few turns, with no table: %s', async (size, moves) => {
    const cube = Cube.solved(size).apply(`${moves} z`);
    const solution = await firstAnswer(cube, withoutTables);
    expectStagesMet(cube, solution);
    expect(solution.length).toBeLessThanOrEqual(moves.split(' ').length);
  });

  test('gets a proved shortest answer within two turns', async () => {
    const solution = await firstAnswer(Cube.solved(7).apply('y 3R'), withoutTables);
    expect(solution).toMatchObject({ length: 2, optimal: true });
  });
});

describe('limits', () => {
  test('it searches on for maxLength, reporting each better answer', async () => {
    slowClock();
    const lengths = [];
    const job = testJob({ report: ({ best }) => best && lengths.push(best.length) });
    const first = await firstAnswer(random(5));
    const { length } = await solvePhased(
      random(5),
      { timeMs: 0, maxLength: first.length - 1 },
      job,
    );
    expect(length).toBeLessThan(first.length);
    expect([lengths[0], lengths.at(-1)]).toEqual([first.length, length]);
  });

  test('a round that is well past timeMs is abandoned', async () => {
    const lengths = [];
    const job = testJob({ report: ({ best }) => best && lengths.push(best.length) });
    // The time jumps at the second round's first pause.
    let pauses = 0;
    const checkpoint = async () => void (pauses += lengths.length);
    changeClock((ms) => ms + (pauses > 0 ? 1e7 : 0));
    const { length } = await solvePhased(random(5), { timeMs: 600_000 }, { ...job, checkpoint });
    expect([lengths, pauses]).toEqual([[length], 1]);
  });

  test('an abort ends a long search', async () => {
    const controller = new AbortController();
    const job = testJob({
      signal: controller.signal,
      report: ({ best }) => best && controller.abort(),
    });
    await expect(solvePhased(random(5), { timeMs: 600_000 }, job)).rejects.toMatchObject({
      name: 'AbortError',
    });
  });
});

test('a lost beam is tried wider, and then from another cube', async () => {
  const { stickers } = random(5);
  const widths = [];
  const step = {
    intake: () => 1,
    *search([candidate], width) {
      yield widths.push(width);
      return candidate.length === 0 ? [] : [{ candidate, turns: [] }];
    },
  };
  const found = await runToEnd(
    reduce(stickers, [{ step }], () => MAX_RETRY_WIDTH / 16, Infinity),
    testJob(),
  );
  expect(widths.map((width) => MAX_RETRY_WIDTH / width)).toEqual([16, 4, 1, 16]);
  expect(found.stickers).not.toEqual(stickers);
  expect(
    afterTurns(
      stickers,
      found.legs.flatMap(({ turns }) => turns),
    ),
  ).toEqual(found.stickers);
});

test('turns that meet between stages are joined, in the earlier stage', () => {
  const turn = (face, inner, amount) => ({ face, outer: 1, inner, amount });
  const { stages, length } = describeParts(5, [
    { caption: { id: 'a' }, moves: [turn(0, 1, 1), turn(1, 1, 1), turn(1, 2, 1)] },
    { caption: { id: 'b' }, moves: [turn(1, 1, 3), turn(1, 2, 2)] },
    { caption: { id: 'c' }, moves: [turn(2, 1, 2), turn(1, 2, 1)] },
  ]);
  expect(stages).toEqual([
    { id: 'a', moves: "U Rw'" },
    { id: 'c', moves: 'F2 Rw' },
  ]);
  expect(length).toBe(4);
});
