import { describe, expect, it } from 'vitest';
import { expectDrawnEvenly, expectDrawnInProportion } from '../../../test/support/even-draws.js';
import { testJob } from '../../../test/support/job.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { simplifyAll } from '../../notation/moves.js';
import { canSlash, isCorner } from '../../puzzles/square1/layout.js';
import { randomMoves } from '../../puzzles/square1/random-moves.js';
import { square1Model } from '../../puzzles/square1/square1.js';
import { parityOf, range } from '../../util/numbers.js';
import { seededRandom } from '../../util/random.js';
import { randomState, scrambleSquare1 } from './scrambler.js';

const { syntax } = square1Model;
const solved = square1Model.solved();
const WCA_LAYOUT = /^(?:\(-?\d,-?\d\) )?\/(?: \(-?\d,-?\d\) \/){5,13}(?: \(-?\d,-?\d\))?$/;

const shapeOf = ({ slots }) => slots.map((piece) => (isCorner(piece) ? 'c' : 'e')).join('');

/** Every way to fill four halves with eight corners and eight edges. */
function allShapes() {
  const fillings = (width) =>
    width < 0
      ? []
      : width === 0
        ? ['']
        : [
            ...fillings(width - 1).map((rest) => `e${rest}`),
            ...fillings(width - 2).map((rest) => `cc${rest}`),
          ];
  const layers = fillings(6).flatMap((left) => fillings(6).map((right) => left + right));
  return layers
    .flatMap((top) => layers.map((bottom) => top + bottom))
    .filter((shape) => shape.replaceAll('c', '').length === 8);
}

describe('random-state Square-1 scrambles', () => {
  it('never change for a seed', async () => {
    expect(await scrambleSquare1(seededRandom('golden'), testJob())).toMatchInlineSnapshot(
      `"(-5,-3) / (5,-4) / (1,4) / (-1,-4) / (1,-2) / (-1,-3) / (-3,-3) / (0,1) / (2,-2) / (2,0) / (4,0) / (0,6) /"`,
    );
  });

  it('all play, in the WCA’s layout, to uniform states in which a slash can be made', async () => {
    const positions = [];
    for (const index of range(300)) {
      const moves = await scrambleSquare1(seededRandom('play', index), testJob());
      expect(moves).toMatch(WCA_LAYOUT);
      positions.push(solved.apply(moves, { notation: 'wca' }));
    }
    expect(positions.every(({ slots }) => canSlash(slots))).toBe(true);
    expect(positions[0]).toMatchObject(randomState(seededRandom('play', 0)));

    const topShapes = new Map();
    const cornersOnTop = (shape) => shape.slice(0, 12).replaceAll('e', '').length / 2;
    for (const shape of allShapes().map(cornersOnTop)) {
      topShapes.set(shape, (topShapes.get(shape) ?? 0) + 1);
    }
    expectDrawnInProportion(positions.map(shapeOf).map(cornersOnTop), topShapes);
  });

  it('draw all 3,678 shapes, the pieces, their parity and the equator evenly', () => {
    const random = seededRandom('uniform');
    const states = range(25_000).map(() => randomState(random));
    expect(allShapes()).toHaveLength(3678);
    expectDrawnEvenly(states.map(shapeOf), allShapes());

    const firstPieces = ({ slots }) =>
      8 * slots.find(isCorner) + slots.find((piece) => !isCorner(piece)) - 8;
    expectDrawnEvenly(states.map(firstPieces), range(64));
    const parities = ({ slots, isFlipped }) => 2 * parityOf([...new Set(slots)]) + isFlipped;
    expectDrawnEvenly(states.map(parities), range(4));
  });

  it('pass over a state that is nearly solved', async () => {
    const shallow = solved.apply('(1,0) / (-3,3) / (2,-1) / (3,0) / (-2,0) /');
    const draws = drawsFor([...new Set(shallow.slots)]).concat(Number(shallow.isFlipped));
    const rigged = () => {
      const [queue, rest] = [[...draws], seededRandom('rest')];
      return (bound) => queue.shift() ?? rest(bound);
    };
    expect(shallow).toMatchObject(randomState(rigged()));
    const moves = await scrambleSquare1(rigged(), testJob());
    expect(solved.apply(moves)).toMatchObject(randomState(seededRandom('rest')));
  });
});

/** The draws that make `randomPermutation` give this order. */
function drawsFor(order) {
  const values = range(order.length);
  return range(order.length - 1).map((done) => {
    const last = order.length - 1 - done;
    const chosen = values.indexOf(order[last]);
    values[chosen] = values[last];
    return chosen;
  });
}

describe('random Square-1 moves', () => {
  it('never change for a seed', () => {
    expect(randomMoves(seededRandom('golden'), { length: 8 })).toMatchInlineSnapshot(
      `"(0,6) / (0,-3) / (-3,-3) / (6,3) /"`,
    );
  });

  it.each([0, 1, 2, 25, undefined, 3000])(
    'play, and cannot be shortened, at length %s',
    (length) => {
      const text = randomMoves(seededRandom('moves'), { length });
      const { moves } = readAlgorithm(syntax, text, { notation: 'wca' });
      expect(simplifyAll(syntax, moves)).toHaveLength(length ?? 40);
      expect(solved.apply(text).isSolved).toBe(length === 0);
    },
  );
});
