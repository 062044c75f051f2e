import { describe, expect, test } from 'vitest';
import { expectDrawnEvenly, expectDrawnInProportion } from '../../../test/support/even-draws.js';
import { testJob } from '../../../test/support/job.js';
import { loadPuzzle } from '../../api/load-puzzle.js';
import { scramble } from '../../api/scramble.js';
import { pyraminx } from '../../puzzles/pyraminx/index.js';
import { permutationOfColors } from '../../puzzles/shared/cut/pieces.js';
import { skewb } from '../../puzzles/skewb/index.js';
import { once } from '../../util/once.js';
import { seededRandom } from '../../util/random.js';
import { layerSolver } from '../pyraminx/index.js';
import { scramblePyraminx } from '../pyraminx/scrambler.js';
import { skewbSolver } from '../skewb/index.js';
import { scrambleSkewb } from '../skewb/scrambler.js';
import { stickerCoordinate } from './sticker-coordinate.js';

const DRAWS = 1500;
const ELEVEN_TURNS = "(([ULRB])'? (?!\\2)){11}";

const stateAfter = (model, search, moves) => {
  const permutation = permutationOfColors(model.mechanism, model.solved().apply(moves).colors);
  return search.coordinates().map((coordinate) => coordinate.valueOf(permutation));
};

test('a seed fixes the scramble', async () => {
  const golden = (puzzle, method) => scramble({ puzzle, method, seed: 'golden' });
  expect(await golden('pyraminx', 'random-state')).toMatchInlineSnapshot(
    `"U R' U B L' U' B' L' U' L' U' u' l"`,
  );
  expect(await golden('pyraminx', 'random-moves')).toMatchInlineSnapshot(
    `"R L U' B R L' B U L' R' U' R L B' L U' B' L' B' L' R' B' l' r b"`,
  );
  expect(await golden('skewb', 'random-state')).toMatchInlineSnapshot(
    `"B' U' L R' B' R' U L' B' L' U'"`,
  );
  expect(await golden('skewb', 'random-moves')).toMatchInlineSnapshot(
    `"B L B R L' U B R' U L R' B'"`,
  );
});

test('a Skewb within six moves is drawn again', async () => {
  const [six, seven] = ['R U L B R U', 'R U L B R U L'].map((moves) =>
    stateAfter(skewb, skewbSolver, moves),
  );
  const draws = [...six, ...seven];
  const moves = await scrambleSkewb(() => draws.shift(), testJob(), 3);
  expect(stateAfter(skewb, skewbSolver, moves)).toEqual(seven);
});

test('a Pyraminx within five moves, tips counted, is drawn again', async () => {
  const four = stateAfter(pyraminx, layerSolver, 'R U L B');
  const draws = [...[2, 1, 1, 1], ...four, ...[1, 0, 1, 2], ...four];
  const moves = await scramblePyraminx(() => draws.shift(), testJob(), 3);
  expect(String(pyraminx.solved().apply(moves))).toBe(
    String(pyraminx.solved().apply("R U L B l' b")),
  );
});

describe.each([
  {
    model: pyraminx,
    scrambler: scramblePyraminx,
    search: layerSolver,
    tips: "(u'? )?(l'? )?(r'? )?(b'? )?",
    statesFromSeven: [220111, 480467, 166276, 2457 + 32],
  },
  {
    model: skewb,
    scrambler: scrambleSkewb,
    search: skewbSolver,
    tips: '',
    statesFromSeven: [315198, 1225483, 1455856, 81028 + 90],
  },
])('$model.name', ({ model, scrambler, search, tips, statesFromSeven }) => {
  const { mechanism } = model;
  const drawn = once(async () => {
    const [random, job, scrambles] = [seededRandom('uniform'), testJob(), []];
    while (scrambles.length < DRAWS) scrambles.push(await scrambler(random, job, 3));
    return scrambles;
  });
  const states = once(async () =>
    (await drawn()).map((moves) =>
      permutationOfColors(mechanism, model.solved().apply(moves).colors),
    ),
  );

  test("has the WCA's layout", async () => {
    const layout = new RegExp(`^${ELEVEN_TURNS}${tips}$`);
    expect((await drawn()).filter((moves) => !layout.test(`${moves} `))).toEqual([]);
  });

  test('puts each piece in each place and twist equally often', async () => {
    const steps = mechanism
      .layersNamed([...'ULRB'])
      .map((layer) => mechanism.destinations({ layer, amount: 1 }));
    for (const [sticker] of mechanism.kinds.flat()) {
      const { size, valueOf } = stickerCoordinate(steps, 3, [sticker]);
      if (size > 1) expectDrawnEvenly((await states()).map(valueOf), [...Array(size).keys()]);
    }
  });

  test('needs as many turns as a random state does', async () => {
    const lengths = [];
    for (const state of await states()) {
      lengths.push((await search.shortest(state, testJob())).length);
    }
    const counted = lengths.filter((length) => length >= 7).map((length) => Math.min(length, 10));
    expectDrawnInProportion(counted, new Map(statesFromSeven.map((count, at) => [7 + at, count])));
  });

  test('makes as many random moves as are asked for, and they cannot be merged', async () => {
    const puzzle = await loadPuzzle(model.id);
    for (const length of [0, 1, 2, 3, 7, 200]) {
      const moves = await scramble({ puzzle: model.id, seed: 'moves', length });
      expect(moves.match(/\S+/g) ?? []).toHaveLength(length);
      expect(puzzle.simplify(moves)).toBe(moves);
    }
  });
});
