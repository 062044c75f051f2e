import { expect, it } from 'vitest';
import { square1Model } from '../../src/puzzles/square1/square1.js';
import { randomState, scrambleSquare1 } from '../../src/solvers/square1/scrambler.js';
import { seededRandom } from '../../src/util/random.js';
import { testJob } from '../support/job.js';

it('plays 2,000 Square-1 scrambles, each to the state that was drawn', async () => {
  for (let index = 0; index < 2000; index++) {
    const moves = await scrambleSquare1(seededRandom('play', index), testJob());
    const position = square1Model.solved().apply(moves, { notation: 'wca' });
    expect(position, moves).toMatchObject(randomState(seededRandom('play', index)));
  }
});
