import { describe, expect, it } from 'vitest';
import { expectDrawnEvenly } from '../../../test/support/even-draws.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { simplifyAll } from '../../notation/moves.js';
import { clockModel } from '../../puzzles/clock/clock.js';
import { randomMoves } from '../../puzzles/clock/random-moves.js';
import { range } from '../../util/numbers.js';
import { seededRandom } from '../../util/random.js';
import { scrambleClock } from './scrambler.js';

const { syntax } = clockModel;
const solved = clockModel.solved();

describe('random-state Clock scrambles', () => {
  it('never change for a seed', async () => {
    expect(await scrambleClock(seededRandom('golden'))).toMatchInlineSnapshot(
      `"UR0+ DR4- DL4+ UL5- U4+ R2- D2+ L2+ ALL6+ y2 U5+ R5+ D4- L4+ ALL1-"`,
    );
  });

  it('have the WCA’s layout, and set any two free dials evenly', async () => {
    const random = seededRandom('uniform');
    const scrambles = await Promise.all(range(2000).map(() => scrambleClock(random)));
    const layouts = scrambles.map((moves) => moves.replace(/[0-6]\+|[1-5]-/g, '#'));
    expect([...new Set(layouts)]).toEqual(['UR# DR# DL# UL# U# R# D# L# ALL# y2 U# R# D# L# ALL#']);

    const states = scrambles.map((moves) => solved.apply(moves).hours);
    const free = [...range(9), 10, 12, 13, 14, 16];
    for (const [at, dial] of free.entries()) {
      const pairs = states.map((hours) => 12 * hours[dial] + hours[free.at(at - 1)]);
      expectDrawnEvenly(pairs, range(144));
    }
  });

  it.each([
    ['is solved', []],
    ['one turn solves', [0, 0, 0, 0, 5]],
    ['one turn with three pins solves', [0, 0, 0, 11, 1, 0, 0, 1]],
  ])('pass over a state that %s', async (_, hours) => {
    const [queue, rest] = [range(14).map((at) => hours[at] ?? 0), seededRandom('rest')];
    const moves = await scrambleClock((bound) => queue.shift() ?? rest(bound));
    expect(moves).toBe(await scrambleClock(seededRandom('rest')));
  });
});

describe('random Clock moves', () => {
  it('never change for a seed', () => {
    expect(randomMoves(seededRandom('golden'), { length: 8 })).toMatchInlineSnapshot(
      `"R2- D3- ALL1+ L1- y2 UR6+ D1- DL3+"`,
    );
  });

  it.each([0, 1, 2, 3, 10, undefined, 20, 500])('cannot be shortened at length %s', (length) => {
    const text = randomMoves(seededRandom('moves'), { length });
    const { moves } = readAlgorithm(syntax, text, { notation: 'wca' });
    expect(simplifyAll(syntax, moves)).toHaveLength(length ?? 19);
    expect(text).not.toMatch(/y2$/);
  });
});
