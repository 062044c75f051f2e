import { describe, expect, it } from 'vitest';
import { expectDrawnEvenly } from '../../test/support/even-draws.js';
import { BUILT_TABLES } from '../../test/support/job.js';
import { cubiesOf } from '../puzzles/cube/cubies.js';
import { Cube } from '../puzzles/cube/index.js';
import { randomAtStage } from '../puzzles/cube/random-stage.js';
import { range } from '../util/numbers.js';
import { seededRandom } from '../util/random.js';
import { scramble } from './scramble.js';

const draw = (options) => scramble({ seed: 'trainer', tablesUrl: BUILT_TABLES, ...options });
const TURNS = ['', 'U', 'U2', "U'"];

describe('a stage’s scramble', () => {
  it.each([
    ['f2l', 'cross'],
    ['oll', 'f2l'],
    ['PLL', 'oll'],
    ['zbll', 'top-cross'],
    ['zbls', 'DF DR DB DL FL DFL BL DBL BR DBR'],
    ['cmll', 'second-block'],
    ['l6e', 'cmll'],
    ['dr', 'eo'],
    ['pll', 'oll', 2],
  ])('to %s has %s solved', async (stage, done, size = 3) => {
    const moves = await draw({ stage, size });
    const cube = Cube.solved(size).apply(moves);
    expect([cube.matches(done), cube.matches(stage)]).toEqual([true, false]);
    expect(moves.split(' ').length).toBeGreaterThanOrEqual(size === 2 ? 11 : 18);
  });

  it('to wv is three moves from a last layer with oriented edges', async () => {
    const cube = Cube.solved().apply(await draw({ stage: 'wv' }));
    expect(cube.apply("R U' R'").matches('top-cross')).toBe(true);
  });

  it('repeats by seed and index', async () => {
    const [first, again, next] = await Promise.all(
      [0, 0, 1].map((index) => draw({ stage: 'oll', index })),
    );
    expect([again === first, next === first]).toEqual([true, false]);
    expect(first).toMatchInlineSnapshot(
      `"R' U F' R' F2 U' F' U R' L2 D2 F' R2 F D2 F2 L2 B R2 B2 U2 F R'"`,
    );
  });

  it.each([
    ['pll', 288, ({ corners, edges }) => `${corners} ${edges}`],
    ['oll', 216, ({ twists, flips }) => `${twists} ${flips}`],
    ['f2l', 16, ({ edges, flips }) => `${edges.indexOf(8)} ${flips[edges.indexOf(8)]}`],
  ])('to %s is uniform over its %i cases', (stage, count, caseOf) => {
    const random = seededRandom(stage);
    const draws = range(8 * Math.max(count, 50)).map(() =>
      caseOf(cubiesOf(randomAtStage(random, 3, stage).stickers)),
    );
    const seen = [...new Set(draws)];
    expect(seen.length).toBeLessThanOrEqual(count);
    const unseen = range(count - seen.length).map(String);
    expectDrawnEvenly(draws, [...seen, ...unseen]);
  });
});

describe('a case’s scramble', () => {
  it.each(["R U R' U R U2 R'", "x R' U R' D2 R U' R' D2 R2", "r U R' U' M U R U' R'"])(
    'is solved by %s, which it does not show',
    async (algorithm) => {
      const scrambles = await Promise.all(
        range(4).map((index) => draw({ case: algorithm, index })),
      );
      for (const moves of scrambles) {
        const ends = TURNS.map((turn) => Cube.solved().apply(`${moves} ${turn} ${algorithm}`));
        expect(ends.some((end) => end.matches('pll', { auf: true, hold: 'any' }))).toBe(true);
        expect(moves).not.toContain("R U2 R' U' R U' R'");
      }
      const states = scrambles.map((moves) => String(Cube.solved().apply(moves)));
      expect(new Set(states).size).toBeGreaterThan(1);
    },
  );
});

it.each([
  [{ stage: 'UF' }, 'invalid-option'],
  [{ case: ' ' }, 'invalid-option'],
  [{ case: 'R Q' }, 'invalid-move'],
  [{ stage: 'oll', case: 'R' }, 'invalid-option'],
  [{ stage: 'oll', length: 9 }, 'invalid-option'],
  [{ stage: 'oll', size: 4 }, 'unsupported'],
  [{ stage: 'oll', puzzle: 'skewb' }, 'unsupported'],
])('refuses %j', async (options, code) => {
  await expect(draw(options)).rejects.toMatchObject({ code });
});
