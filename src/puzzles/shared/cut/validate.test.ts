import { describe, expect, test } from 'vitest';
import { testJob } from '../../../../test/support/job.js';
import { thrownBy } from '../../../../test/support/thrown.js';
import { solveSkewb } from '../../../solvers/skewb/index.js';
import { range } from '../../../util/numbers.js';
import { randomPermutation, seededRandom } from '../../../util/random.js';
import { kit as megaminxKit, megaminx } from '../../megaminx/index.js';
import { kit as pyraminxKit, pyraminx } from '../../pyraminx/index.js';
import { kit as skewbKit, skewb } from '../../skewb/index.js';

/** The solved puzzle, with each list of stickers passing its colours round. */
function cycled(model, cycles) {
  const solved = String(model.solved());
  const letters = [...solved];
  for (const cycle of cycles) cycle.forEach((to, at) => (letters[to] = solved[cycle.at(at - 1)]));
  return model.read(letters.join(''));
}

const twist = ([slot]) => [slot];
const mirror = ([slot]) => [slot.slice(1)];
const swap = ([a, b]) => a.map((sticker, side) => [sticker, b[side]]);

test.each([
  { model: pyraminx, kind: 2, change: twist, reason: 'flip' },
  { model: pyraminx, kind: 2, change: swap, reason: 'parity' },
  { model: pyraminx, kind: 0, change: swap, reason: 'pieces' },
  { model: pyraminx, kind: 1, change: swap, reason: 'pieces' },
  { model: pyraminx, kind: 1, change: mirror, reason: 'pieces' },
  { model: skewb, kind: 0, change: twist, reason: 'twist' },
  { model: skewb, kind: 0, change: swap, reason: 'parity' },
  { model: skewb, kind: 0, change: mirror, reason: 'pieces' },
  { model: skewb, kind: 1, change: swap, reason: 'parity' },
  { model: megaminx, kind: 0, change: twist, reason: 'twist' },
  { model: megaminx, kind: 0, change: swap, reason: 'parity' },
  { model: megaminx, kind: 0, change: mirror, reason: 'pieces' },
  { model: megaminx, kind: 1, change: twist, reason: 'flip' },
  { model: megaminx, kind: 1, change: swap, reason: 'parity' },
  { model: megaminx, kind: 2, change: swap, reason: 'pieces' },
])('$model.name: $change.name in kind $kind is $reason', ({ model, kind, change, reason }) => {
  const slots = model.mechanism.kinds[kind];
  const position = cycled(model, change(slots));
  const error = thrownBy(() => position.validate());
  expect(error).toMatchObject({ code: 'unsolvable', reason });
  expect(error.stickers.toSorted()).toEqual(
    slots
      .slice(0, change === swap ? 2 : 1)
      .flat()
      .sort(),
  );
  expect(thrownBy(() => position.apply("y R U' L").validate()).reason).toBe(reason);
});

describe.each([{ kit: pyraminxKit }, { kit: skewbKit }, { kit: megaminxKit }])('%#', ({ kit }) => {
  const solved = kit.model().solved();
  const { paint, cleared, faults } = kit.editor;

  test('a blank can be read and turned, but not solved', () => {
    const position = kit.read(`?${String(solved).slice(1)}`);
    expect(thrownBy(() => position.validate())).toMatchObject({ reason: 'blank', stickers: [0] });
    expect(String(position.apply("U U'"))).toBe(String(position));
  });

  test('a mistyped sticker is named', () => {
    const error = thrownBy(() => paint(solved, 0, 3).validate());
    expect(error).toMatchObject({ reason: 'counts', stickers: expect.arrayContaining([0]) });
  });

  test('painted stickers are marked wrong once no piece can match', () => {
    const slot = kit
      .model()
      .mechanism.kinds[0].findLast(([at]) => String(cleared(solved))[at] === '?');
    const started = paint(cleared(solved), slot[0], 0);
    expect(faults(started)).toEqual([]);
    expect(faults(paint(started, slot[1], 0))).toEqual(slot);
  });
});

test('a Skewb put together at random is valid just when it can be solved', async () => {
  const random = seededRandom('assembly');
  const [corners] = skewb.mechanism.kinds;
  const solved = String(skewb.solved());
  const sign = (slot) =>
    Math.sign(skewb.mechanism.stickers[slot[0]].centre.reduce((a, b) => a * b));
  const tetrads = [1, -1].map((wanted) => corners.filter((slot) => sign(slot) === wanted));
  let valid = 0;
  for (let trial = 0; trial < 720; trial++) {
    const letters = [...solved];
    for (const slots of tetrads) {
      randomPermutation(random, 4).forEach((piece, at) => {
        const layer = random(3);
        for (const side of range(3)) {
          letters[slots[at][(side + layer) % 3]] = solved[slots[piece][side]];
        }
      });
    }
    const position = skewb.read(letters.join(''));
    const succeeds = (action) =>
      Promise.resolve()
        .then(action)
        .then(
          () => true,
          () => false,
        );
    const isValid = await succeeds(() => position.validate());
    expect(await succeeds(() => solveSkewb(position, {}, testJob()))).toBe(isValid);
    if (isValid) valid++;
  }
  expect(valid).toBeGreaterThan(10);
});
