import { puzzles } from 'cubing/puzzles';
import { describe, expect, it } from 'vitest';
import failures from '../../../test/cases/failures.json';
import examples from '../../../test/cases/scrambler-examples.json';
import { thrownBy } from '../../../test/support/thrown.js';
import { place } from '../../geometry/pose.js';
import { dot, normalOf } from '../../geometry/vector.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { simplifyAll, writeAll } from '../../notation/moves.js';
import { seededRandom } from '../../util/random.js';
import { FACES } from '../cube/faces.js';
import { canSlash, SOLVED_SLOTS } from './layout.js';
import { readSquare1, square1Model } from './square1.js';

const { shape, syntax } = square1Model;
const solved = square1Model.solved();
const isSquare1 = ({ puzzle }) => puzzle === 'square1';

describe('Square-1 moves', () => {
  it('agree with cubing', async () => {
    const random = seededRandom('square1');
    let theirs = (await puzzles.square1.kpuzzle()).defaultPattern();
    let ours = solved;
    for (let step = 0; step < 1000; step++) {
      const move =
        canSlash(ours.slots) && step % 2 ? '/' : `(${random(13) - 6}, ${random(13) - 6})`;
      [ours, theirs] = [ours.apply(move), theirs.applyAlg(move)];
      const { WEDGES, EQUATOR } = theirs.patternData;
      expect(ours.slots).toEqual(WEDGES.pieces.map((wedge) => SOLVED_SLOTS[wedge]));
      expect(ours.isFlipped).toBe(EQUATOR.orientation[1] !== 0);
    }
  });

  it.each([
    [failures.find(isSquare1).moves, '(4,0) / (6,0) /'],
    ['( 1 , 0 ) / (−3, +3)', '(1,0) / (-3,3)'],
    ['1,0/-3,3 \\ 0,-1', '(1,0) / (-3,3) / (0,-1)'],
    ["(-6,9) (1,-2)'", '(6,-3) (-1,2)'],
    ['[(1,0) /: (3,0)] // comment', '(1,0) / (3,0) / (-1,0)'],
    ['(/ (6,0))2', '/ (6,0) / (6,0)'],
  ])('reads %s', (text, written) => {
    expect(writeAll(syntax, readAlgorithm(syntax, text).moves)).toBe(written);
  });

  it.each([
    ['/ (3)', '(3)'],
    ['(1,0,3)', '(1,0,3)'],
    ['(1.5,0)', '(1.5,0)'],
    ['(13,0)', '(13,0)'],
    ['/ (1,0', '('],
    ['/ R', 'R'],
  ])('refuses %s', (moves, text) => {
    expect(thrownBy(() => solved.apply(moves))).toMatchObject({ code: 'invalid-move', text });
  });

  it.each(['1,0', '(7,0)', '(0,-6)', '(0,0)', "(1,0)'", '\\'])(
    'refuses %s as WCA notation',
    (moves) => {
      expect(thrownBy(() => solved.apply(moves, { notation: 'wca' })).code).toBe('invalid-move');
    },
  );

  it('says which slash jams, and where', () => {
    const { input, error } = examples.find(isSquare1);
    const offset = [...input.matchAll(/\//g)][4].index;
    const refusal = thrownBy(() => solved.apply(input));
    expect(refusal).toMatchObject({ code: 'invalid-move', text: '/', offset });
    expect(refusal.message).toContain(error);
    expect(() => solved.apply('(0,1) /')).toThrow(/first slash, in the bottom layer.*\(0,1\)/);
    expect(() => solved.apply('(/)21 (2,1) /')).toThrow('22nd slash');
    expect(() => solved.apply('(2,1) /')).toThrow('in both layers');
  });

  it('simplifies', () => {
    const { moves } = readAlgorithm(syntax, '(4,0) / (1,2) (-1,-2) / (3,1) /');
    expect(writeAll(syntax, simplifyAll(syntax, moves))).toBe('(-5,1) /');
  });
});

describe('Square-1 state text', () => {
  it('round-trips, also with a corner across the cut', () => {
    const position = solved.apply('/ (-1,2)');
    expect(String(solved)).toBe('AA1BB2CC3DD4 5EE6FF7GG8HH -');
    expect(String(position)).toBe('A1BB25EE6FFA HHCC3DD47GG8 /');
    expect(readSquare1(String(position))).toEqual(position);
  });

  it.each(['A1B2C3D45E6F7G8H-', 'a1b2c3d4 | 5e6f7g8h', ' AA1 BB2 CC3 DD4\n5EE6FF7GG8HH-\n'])(
    'reads %j as solved',
    (text) => expect(readSquare1(text).isSolved).toBe(true),
  );

  it('is not solved with a layer turned or the equator flipped', () => {
    expect(solved.apply('(6,6)').isSolved).toBe(false);
    expect(readSquare1('A1B2C3D45E6F7G8H/').isSolved).toBe(false);
  });

  it.each([
    ['', 'got 0'],
    ['A1B2C3D45E6F7G8X', '“X” at offset 15'],
    ['A1B2C3D4/5E6F7G8H', '“/” at offset 8'],
    ['A1B2C3D45E6F7GHH', 'fill 25 slots'],
    ['A1ABB2CC3DD4 5EE6FF7GG8HH', 'top layer has half a corner'],
    ['111BB2CC3DD4 5EE6FF7GG8HH', 'this has 7'],
    [42, 'Expected text'],
  ])('refuses %j', (text, message) => {
    const error = thrownBy(() => readSquare1(text));
    expect(error.code).toBe('invalid-state');
    expect(error.message).toContain(message);
  });

  it('shows a doubled piece, and names its stickers', () => {
    const position = readSquare1('A1A2C3D45E6F7G8H');
    expect(String(position)).toBe('AA1AA2CC3DD4 5EE6FF7GG8HH -');
    expect(position.isSolved).toBe(false);
    expect(thrownBy(() => position.validate())).toMatchObject({
      code: 'unsolvable',
      reason: 'pieces',
      stickers: [0, 1, 2, 3, 4, 5],
    });
  });
});

describe('the Square-1 shape', () => {
  it('is a cube with plain faces when solved', () => {
    const body = shape.body();
    const poses = body.poses(solved);
    const faces = body.pieces.flatMap(([{ facets }], piece) =>
      facets
        .filter(({ sticker }) => sticker !== undefined)
        .map(({ corners, sticker }) => {
          const placed = corners.map((corner) => place(corner, poses[piece]));
          const { normal } = FACES[shape.colors(solved)[sticker]];
          return Math.min(dot(normalOf(placed), normal), dot(placed[0], normal));
        }),
    );
    expect(faces).toEqual(Array(46).fill(expect.closeTo(1)));
  });

  const gripsAt = (position, point) => shape.grips(position, { point, normal: [0, 0, 1] });
  const movesAt = (position, point) =>
    gripsAt(position, point).map((grip) => syntax.write(grip.move(1)));

  it('offers only the moves that can be made', () => {
    expect(movesAt(solved, [0.5, 0.5, 1])).toEqual(['(-1,0)', '/']);
    expect(movesAt(solved, [-0.5, -0.5, 1])).toEqual(['(0,1)']);
    expect(movesAt(solved, [0.5, 0, 1])).toEqual(['/']);
    expect(movesAt(solved, [-0.5, 0, 1])).toEqual([]);
    expect(movesAt(solved.apply('(2,0)'), [0.5, 0.5, 1])).toEqual(['(-1,0)']);
  });

  it('turns the way that it is dragged', () => {
    for (const grip of [0.5, -0.5].flatMap((y) => gripsAt(solved, [0.5, y, 1]))) {
      const spins = shape.body().spins(solved, grip.move(-1));
      expect(spins).toMatchObject([{ axis: grip.axis, angle: -grip.notch }]);
    }
  });
});
