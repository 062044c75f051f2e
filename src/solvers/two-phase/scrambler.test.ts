import { cube3x3x3 } from 'cubing/puzzles';
import { beforeAll, expect, test } from 'vitest';
import { SOLVED, wordsOf } from '../../../test/support/cubes-3x3.js';
import { expectDrawnEvenly } from '../../../test/support/even-draws.js';
import { BUILT_TABLES, testJob } from '../../../test/support/job.js';
import { scramble } from '../../api/scramble.js';
import { cubiesOf, randomCubies } from '../../puzzles/cube/cubies.js';
import { parityOf, range } from '../../util/numbers.js';
import { seededRandom } from '../../util/random.js';
import { solveTwoPhase } from './index.js';
import { scramble3x3 } from './scrambler.js';

const COUNT = 480;
const scrambles = [];
let peerSolved;

beforeAll(async () => {
  for (const index of range(COUNT)) {
    scrambles.push(await scramble({ seed: 'uniform', index, tablesUrl: BUILT_TABLES }));
  }
  peerSolved = (await cube3x3x3.kpuzzle()).defaultPattern();
});

test.each([
  [0, "R D' U2 L2 U' B2 D' B2 D F2 L2 U' R B U' R' D2 B' L2 R F2"],
  [1, "F' L2 D' L2 D B2 F2 L2 D2 F2 R2 U2 L2 R' F L2 B F' U R B2"],
  [2, "U R2 D' R2 U' F2 L2 B2 U2 B2 R2 B' U2 F U L' F' D L"],
])('seeded scramble %i never changes', async (index, expected) => {
  expect(await scramble({ seed: 'golden', index, tablesUrl: BUILT_TABLES })).toBe(expected);
});

test('reaches exactly the state that was drawn, in at most 21 face turns that do not cancel', () => {
  for (const [index, moves] of scrambles.entries()) {
    expect(moves).toMatch(/^([URFDLB][2']? ?){2,21}$/);
    expect(moves).not.toMatch(
      /([URFDLB])\S? \1|[UD]\S? [UD]\S? [UD]|[RL]\S? [RL]\S? [RL]|[FB]\S? [FB]\S? [FB]/,
    );
    const drawn = randomCubies(seededRandom('uniform', index));
    expect(cubiesOf(SOLVED.apply(moves).stickers)).toEqual(drawn);
  }
});

test('draws again when the state is already solved', async () => {
  // First two shuffles that swap nothing, then no twists and no flips.
  const [shuffles, orientations] = [7 + 11, 7 + 11];
  const solvedFirst = (then) => {
    let draws = 0;
    return (bound) => {
      if (++draws <= shuffles) return bound - 1;
      return draws <= shuffles + orientations ? 0 : then(bound);
    };
  };
  const moves = await scramble3x3(solvedFirst(seededRandom('uniform', 0)), testJob(), 3);
  expect(moves).toBe(scrambles[0]);
});

test('means to the cubing package what it means to us', async () => {
  for (const moves of scrambles.slice(0, 20)) {
    const solution = await solveTwoPhase(SOLVED.apply(moves), { timeMs: 0 }, testJob());
    expect(wordsOf(solution.moves).length).toBeGreaterThan(10);
    expect(peerSolved.applyAlg(moves).applyAlg(solution.moves).isIdentical(peerSolved)).toBe(true);
  }
});

test('is uniform, as the cubing package reads it', () => {
  const patterns = scrambles.map((moves) => peerSolved.applyAlg(moves).patternData);
  for (const [orbit, ways] of Object.entries({ CORNERS: 3, EDGES: 2 })) {
    const states = patterns.map((pattern) => pattern[orbit]);
    for (const slot of range(24 / ways)) {
      const contents = states.map(
        ({ pieces, orientation }) => pieces[slot] * ways + orientation[slot],
      );
      expectDrawnEvenly(contents, range(24));
    }
    const parities = states.map(({ pieces }) => parityOf(pieces));
    expectDrawnEvenly(parities, range(2));
  }
});
