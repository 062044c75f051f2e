import { expect, it } from 'vitest';
import { testJob } from '../../../test/support/job.js';
import { Cube } from '../../puzzles/cube/cube.js';
import { randomMoves } from '../../puzzles/cube/random-moves.js';
import { seededRandom } from '../../util/random.js';
import { solveBeginner } from './index.js';
import { withRotations } from './rotations.js';

it('solves with nothing but the captions’ algorithms, rotations and turns of the top', async () => {
  const random = seededRandom('rotations');
  for (let count = 0; count < 20; count++) {
    const cube = Cube.solved().apply(randomMoves(random, { length: 30 }));
    const stages = withRotations((await solveBeginner(cube, {}, testJob())).stages);
    expect(cube.apply(stages.map(({ moves }) => moves).join(' ')).isSolved).toBe(true);
    for (const { moves, values } of stages.slice(1)) {
      const step = `(y[2']? )?(U[2']? )?(${Object.values(values).join('|')}) `;
      expect(`${moves} `).toMatch(new RegExp(`^(${step})*(U[2']?)? ?$`));
    }
  }
});
