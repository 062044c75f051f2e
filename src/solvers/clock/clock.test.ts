import { puzzles } from 'cubing/puzzles';
import { describe, expect, it } from 'vitest';
import { testJob } from '../../../test/support/job.js';
import { scramble } from '../../api/scramble.js';
import { solve } from '../../api/solve.js';
import { clockModel } from '../../puzzles/clock/clock.js';
import { NAMED_TURNS } from '../../puzzles/clock/move.js';
import { randomMoves } from '../../puzzles/clock/random-moves.js';
import { range, sum } from '../../util/numbers.js';
import { seededRandom } from '../../util/random.js';
import { solveClock } from './index.js';

const solved = clockModel.solved();

async function checkedSolution(moves) {
  const position = solved.apply(moves);
  const solution = await solveClock(position, {}, testJob());
  expect(position.apply(solution.moves).isSolved).toBe(true);
  expect(solution.moves.match(/[+-]/g) ?? []).toHaveLength(solution.length);
  return solution;
}

describe('the Clock solver', () => {
  it('has nothing to do when the hands are at twelve', async () => {
    expect(await checkedSolution('y2 UR')).toMatchObject({ moves: '', optimal: true, stages: [] });
  });

  it('answers each of the 330 single turns with one', async () => {
    for (const name of NAMED_TURNS.keys()) {
      for (let hours = 1; hours < 12; hours++) {
        const solution = await checkedSolution(`${name}${hours}+ ${['', 'y2', 'z'][hours % 3]}`);
        expect(solution).toMatchObject({ length: 1, optimal: true });
      }
    }
  });

  it.each([
    ['UR3+ y2', 'y2 UR3-'],
    ['U2+ DL5-', 'DL5+ U2-'],
    ['ALL1+ y2 UL4+ y2', 'ALL1- y2 UL4-'],
  ])('answers %s with %s', async (moves, answer) => {
    expect((await checkedSolution(moves)).moves).toBe(answer);
  });

  it('is never longer than the turns that made the position, or than 14', async () => {
    const lengths = [];
    for (const length of range(30)) {
      const moves = randomMoves(seededRandom('clock', length), { length });
      const solution = await checkedSolution(`${moves} ${['', 'x2', "z'"][length % 3]}`);
      expect(solution.length).toBeLessThanOrEqual(Math.min(length, 14));
      lengths.push(solution.length);
    }
    expect(sum(lengths.slice(-10)) / 10).toBeLessThan(12);
  });

  it('solves our scrambles on cubing’s model, from a worker', async () => {
    const start = (await puzzles.clock.kpuzzle()).defaultPattern();
    for (const index of range(10)) {
      const moves = await scramble({ puzzle: 'clock', seed: 'cubing', index });
      const solution = await solve(solved.apply(moves));
      expect(solution).toMatchObject({ strategy: 'linear', metric: 'turn' });
      expect(solution.stages.map((stage) => stage.name)).toEqual(['First side', 'Second side']);
      expect(start.applyAlg(moves).applyAlg(solution.moves).isIdentical(start)).toBe(true);
    }
  });
});
