import { describe, expect, it } from 'vitest';
import { expectDrawnEvenly } from '../../../test/support/even-draws.js';
import { BUILT_TABLES } from '../../../test/support/job.js';
import { Cube } from '../../puzzles/cube/index.js';
import { range } from '../../util/numbers.js';
import { loadPuzzle } from '../load-puzzle.js';
import { scramble } from '../scramble.js';
import { scrambleEvent } from './index.js';
import { EVENT_IDS, readEvent } from './list.js';

const draw = (options) => scramble({ seed: 'open', tablesUrl: BUILT_TABLES, ...options });
const drawMany = (event, count) => Promise.all(range(count).map((index) => draw({ event, index })));
const SAME_AXIS = /[RL]\S* [RL]|[UD]\S* [UD]|[FB]\S* [FB]/;

it.each(EVENT_IDS)('%s is in the WCA’s notation, and scrambles its puzzle', async (event) => {
  const { puzzle, size } = readEvent(event);
  const moves = await draw({ event });
  const solved = (await loadPuzzle(puzzle, { size })).solved();
  expect(solved.apply(moves, { notation: 'wca' }).isSolved).toBe(false);
});

it('gives a speed event its puzzle’s scramble, and each other event its own', async () => {
  expect(await draw({ event: 'pyram', index: 2 })).toBe(
    await draw({ puzzle: 'pyraminx', index: 2 }),
  );
  expect(await draw({ event: 555, size: 5 })).toBe(await draw({ size: 5 }));
  const events = ['333', '333oh', '333bf', '333mbf'];
  const starts = await Promise.all(
    events.map(async (event) => (await draw({ event })).slice(0, 20)),
  );
  expect(new Set(starts).size).toBe(4);
  expect(await draw({ event: '333bf', seed: null })).not.toBe(await draw({ event: '333bf' }));
});

it.each([
  ['333bf', "U R2 B' D2 B' U2 L2 F' U2 B' U2 L2 U F' L U' B' D B' R Fw"],
  ['333fm', "R' U' F L F2 L2 R' F2 D2 L D2 L D2 B2 D2 B' D U2 L2 U' B L2 F2 R' U' F"],
])('a seed’s %s scramble never changes', async (event, moves) => {
  expect(await draw({ event, seed: 'pinned' })).toBe(moves);
});

it('pads fewest moves with R’ U’ F, which nothing merges with', async () => {
  for (const moves of await drawMany('333fm', 8)) {
    const words = moves.split(' ');
    expect(moves).toMatch(/^R' U' F [RLUD].* [UDFB]\S* R' U' F$/);
    expect(words.length).toBeLessThanOrEqual(28);
  }
});

it('keeps the drawn state when it has to rewrite the ends', async () => {
  const drawn = "F U2 L D' B2 R2 U F' L2 D B U' R";
  const moves = await scrambleEvent(
    { event: '333fm', seed: 1, tablesUrl: BUILT_TABLES },
    async () => drawn,
  );
  expect(moves).not.toContain(drawn);
  expect(String(Cube.solved(3).apply(moves))).toBe(
    String(Cube.solved(3).apply(`R' U' F ${drawn} R' U' F`)),
  );
});

describe('blindfolded', () => {
  it('ends a 3x3 with wide moves off the axis of the turn before', async () => {
    const scrambles = await drawMany('333bf', 12);
    const joints = scrambles.flatMap((moves) => /\S+ \Sw/.exec(moves) ?? []);
    expect(joints.length).toBeGreaterThan(8);
    expect(joints.filter((joint) => SAME_AXIS.test(joint))).toEqual([]);
  });

  it('ends a 4x4 with rotations', async () => {
    const endings = await Promise.all(
      range(200).map((index) => scrambleEvent({ event: '444bf', seed: 1, index }, async () => 'R')),
    );
    const held = endings.map((moves) => String(Cube.solved(4).apply(moves)));
    expect(new Set(held).size).toBe(24);
    expect(endings.filter((moves) => !/^R( [xz]\S?)?( y\S?)?$/.test(moves))).toEqual([]);
  });

  it('holds a 5x5 in each of 24 ways equally often, and never turns one cut twice', async () => {
    const scrambles = await drawMany('555bf', 600);
    const centres = scrambles.map((moves) => {
      const state = String(Cube.solved(5).apply(moves));
      return state[12] + state[37];
    });
    expect(new Set(centres).size).toBe(24);
    expectDrawnEvenly(centres, [...new Set(centres)]);
    expect(scrambles.filter((moves) => /Lw\S* 3Rw|Bw\S* 3Fw|Dw\S* 3Uw/.test(moves))).toEqual([]);
  });
});

it.each([
  [{ event: '333ft' }, /event must be one of 222, 333/],
  [{ event: '' }, /event must be/],
  [{ event: '333', size: 4 }, /size must be left out for the event 333/],
  [{ event: 'sq1', puzzle: 'cube' }, /puzzle must be left out/],
  [{ event: '555', length: 10 }, /length must be left out/],
])('refuses %j', async (options, message) => {
  await expect(draw(options)).rejects.toMatchObject({
    code: 'invalid-option',
    message: expect.stringMatching(message),
  });
});
