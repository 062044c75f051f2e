import { expect, it, vi } from 'vitest';
import { expectDrawnEvenly } from '../../test/support/even-draws.js';
import { range } from './numbers.js';
import { randomFor, randomPermutation, seededRandom } from './random.js';

it('draws evenly below a bound that does not divide 2³²', () => {
  const random = seededRandom('even');
  expectDrawnEvenly(
    range(9000).map(() => Math.floor(random(3 * 2 ** 30) / 2 ** 30)),
    [0, 1, 2],
  );
});

it('starts unrelated streams from neighbouring indices', () => {
  const firsts = range(6000).map((index) =>
    randomPermutation(seededRandom('a', index), 3).join(''),
  );
  expectDrawnEvenly(firsts, ['012', '021', '102', '120', '201', '210']);
});

it('takes its randomness from the platform’s cryptography unless it has a seed', () => {
  const source = vi.spyOn(crypto, 'getRandomValues');
  randomFor({ seed: '' })(6);
  expect(source).not.toHaveBeenCalled();
  randomFor({})(6);
  expect(source).toHaveBeenCalledOnce();
  source.mockRestore();
});
