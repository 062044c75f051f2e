import { beforeAll, expect, test } from 'vitest';
import {
  MOVED_CENTRES,
  scrambledCubes,
  SINGLE_TURNS,
  SOLVED,
  wordsOf,
} from '../../../test/support/cubes-3x3.js';
import { testJob } from '../../../test/support/job.js';
import { solve } from '../../api/solve.js';
import { MODEL } from '../../core/puzzle.js';
import { FACE_TURNS } from '../../puzzles/cube/cubies.js';
import { range, sum } from '../../util/numbers.js';
import { solveBeginner } from './index.js';

/** The stickers that `top`, `side` and `bottom` mark, each a face in reading order. */
function marked(top, side, bottom) {
  const faces = [top, side, side, bottom, side, side].join('').replaceAll(' ', '');
  return range(54).filter((sticker) => faces[sticker] === '#');
}

const NONE = '... ... ...';
const EDGES = '.#. #.# .#.';
const CORNERS = '#.# ... #.#';

/** What each stage is about, and what it adds to the stickers that match their centres. */
const EXPECTED = [
  { about: marked(NONE, '... ... .#.', EDGES) },
  { about: marked(NONE, '... ... #.#', CORNERS) },
  { about: marked(NONE, '... #.# ...', NONE) },
  { about: marked(EDGES, '.#. ... ...', NONE), adds: marked(EDGES, NONE, NONE) },
  { about: marked(CORNERS, '#.# ... ...', NONE), adds: marked(CORNERS, NONE, NONE) },
  { about: marked(CORNERS, '#.# ... ...', NONE) },
  { about: marked(EDGES, '.#. ... ...', NONE) },
];

const withoutTables = { ...testJob(), table: () => Promise.reject(new Error('No tables.')) };
const runs = [];

beforeAll(async () => {
  for (const cube of [
    ...scrambledCubes('beginner', 200),
    ...MOVED_CENTRES.map((moves) => SOLVED.apply(moves)),
  ]) {
    runs.push({ cube, solution: await solveBeginner(cube, {}, withoutTables) });
  }
});

test('each stage reaches its goal, and keeps those before it', () => {
  for (const { cube, solution } of runs) {
    let position = cube;
    const done = [];
    for (const [at, { about, adds = about }] of EXPECTED.entries()) {
      position = position.apply(solution.stages[at].moves);
      done.push(...adds);
      const text = String(position);
      expect(done.filter((sticker) => text[sticker] !== text[sticker - (sticker % 9) + 4])).toEqual(
        [],
      );
    }
    expect(position.isSolved).toBe(true);
  }
});

test('each stage names the stickers that will end up in its part of the cube', () => {
  for (const { cube, solution } of runs) {
    const origins = Uint8Array.from(range(54));
    const turns = wordsOf(solution.moves).map((name) => FACE_TURNS[SINGLE_TURNS.indexOf(name)]);
    cube[MODEL].carry(origins, turns);
    expect(solution.stages.map(({ stickers }) => stickers)).toEqual(
      EXPECTED.map(({ about }) => about.map((place) => origins[place]).sort((a, b) => a - b)),
    );
  }
});

test('the last layer takes only turns of the top and the algorithms that its stages describe', () => {
  for (const { solution } of runs) {
    for (const { moves, description } of solution.stages.slice(3)) {
      const algorithms = description.match(/([URFDLB][2']? ){5,}/g);
      expect(`${moves} `).toMatch(new RegExp(`^(${algorithms.join('|')}|U[2']? | )*$`));
    }
  }
});

test('takes at most 130 face turns on average', () => {
  const lengths = runs.slice(0, 200).map(({ solution }) => wordsOf(solution.moves).length);
  expect(runs.slice(0, 200).map(({ solution }) => solution.length)).toEqual(lengths);
  expect(sum(lengths) / lengths.length).toBeLessThanOrEqual(130);
});

test('needs no move for a solved cube, and one after one', async () => {
  for (const moves of ['', ...SINGLE_TURNS]) {
    const solution = await solve(SOLVED.apply(moves), { strategy: 'beginner' });
    expect(solution).toMatchObject({
      length: wordsOf(moves).length,
      optimal: true,
      strategy: 'beginner',
    });
  }
});
