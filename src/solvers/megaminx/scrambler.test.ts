import { expect, test } from 'vitest';
import { expectDrawnEvenly } from '../../../test/support/even-draws.js';
import { BUILT_TABLES } from '../../../test/support/job.js';
import { loadPuzzle } from '../../api/load-puzzle.js';
import { scramble } from '../../api/scramble.js';
import { megaminx } from '../../puzzles/megaminx/index.js';
import { CORNERS, EDGES, mechanism } from '../../puzzles/megaminx/pieces.js';
import { randomMoves } from '../../puzzles/megaminx/random-moves.js';
import { permutationOfColors } from '../../puzzles/shared/cut/pieces.js';
import { range } from '../../util/numbers.js';
import { seededRandom } from '../../util/random.js';
import { randomState } from './scrambler.js';

const LINE = /^(R(\+\+|--) D(\+\+|--) ){4}R(\+\+|--) (D\+\+ U|D-- U')$/;

test("the usual scramble is the WCA's seven lines, fixed by a seed", async () => {
  const lines = (await scramble({ puzzle: 'megaminx', seed: 'golden' })).split('\n');
  expect(lines.filter((line) => LINE.test(line))).toHaveLength(7);
  expect(lines).toMatchInlineSnapshot(`
    [
      "R++ D++ R++ D-- R++ D++ R++ D++ R++ D-- U'",
      "R-- D++ R++ D-- R++ D-- R-- D-- R++ D-- U'",
      "R++ D-- R-- D++ R-- D++ R-- D++ R++ D-- U'",
      "R++ D-- R-- D-- R++ D++ R-- D-- R-- D++ U",
      "R-- D++ R-- D++ R-- D++ R-- D-- R-- D-- U'",
      "R-- D-- R-- D++ R++ D++ R-- D-- R-- D++ U",
      "R++ D-- R++ D++ R++ D-- R-- D-- R++ D++ U",
    ]
  `);
});

test('every line is equally likely', () => {
  const lines = randomMoves(seededRandom('lines'), { length: 11 * 8000 }).split('\n');
  const classes = [...new Set(lines)];
  expect(classes.length).toBeGreaterThan(1020);
  expectDrawnEvenly(lines, classes);
});

test.each([0, 1, 11, 12, 200])('%i random moves cannot be merged', async (length) => {
  const moves = await scramble({ puzzle: 'megaminx', seed: 'moves', length });
  expect((await loadPuzzle('megaminx')).simplify(moves).match(/\S+/g) ?? []).toHaveLength(length);
});

test('a random state has each piece in each place and twist equally often', () => {
  const random = seededRandom('uniform');
  const states = range(1200).map(() => randomState(random));
  for (const slots of [CORNERS, EDGES]) {
    for (const [sticker] of [slots[0], slots[1], slots.at(-1)]) {
      expectDrawnEvenly(
        states.map((state) => state[sticker]),
        slots.flat(),
      );
    }
  }
});

test('a random-state scramble reaches the state that was drawn, and is fixed by a seed', async () => {
  const options = { puzzle: 'megaminx', method: 'random-state', tablesUrl: BUILT_TABLES };
  const moves = await scramble({ ...options, seed: 'golden' });
  const { colors } = megaminx.solved().apply(moves);
  expect(permutationOfColors(mechanism, colors)).toEqual(randomState(seededRandom('golden')));
  expect(moves).toMatchInlineSnapshot(
    `"R DR2 R' DR' R DR2 R' DR2' R DR R' DR' R DR2' R' DR2 R DR2 R' DR' R DR' R DR2' R DR2' R' DR R DR2' R BR2' DR BR R2 BR2' R' BR DR BR2 DR2 R2 BR' B' BR2 B2 DR2' BR DR BR2' B' DR R2 FR2' DR2' BR2' R2' BR2' B BR' FR2' D2 DR2' B' BR' FR2 U2 R BR2' U BR2' B' DR2 U' BR2 BL2 B' DR2' BR2 DR2 BR' B2 F2 U2' R BL2 BR2 DL' L' BL2' F2 DL2 L2'"`,
  );
});
