import { expect, it } from 'vitest';
import { seededRandom } from '../../src/core/random.js';
import { square1Model } from '../../src/puzzles/square1/square1.js';
import { randomState, scrambleSquare1 } from '../../src/scramblers/square1/random-state.js';
import { testJob } from '../support/job.js';

it('plays 2,000 Square-1 scrambles, each to the state that was drawn', async () => {
  for (let index = 0; index < 2000; index++) {
    const moves = await scrambleSquare1(seededRandom('play', index), testJob());
    const position = square1Model.solved().apply(moves, { notation: 'wca' });
    expect(position, moves).toMatchObject(randomState(seededRandom('play', index)));
  }
});
