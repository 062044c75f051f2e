import { puzzles } from 'cubing/puzzles';
import { describe, expect, it } from 'vitest';
import examples from '../../../test/cases/scrambler-examples.json';
import { thrownBy } from '../../../test/support/thrown.js';
import { place } from '../../geometry/pose.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { simplifyAll, writeAll } from '../../notation/moves.js';
import { mod, range } from '../../util/numbers.js';
import { pick, seededRandom } from '../../util/random.js';
import { clockModel, readClock } from './clock.js';
import { DL, DR, facingDials, pinsUp } from './layout.js';
import { NAMED_TURNS } from './move.js';
import { FIRST_PIN } from './pieces.js';

const { shape, syntax } = clockModel;
const solved = clockModel.solved();
const movesOf = (text) => readAlgorithm(syntax, text).moves;

/** Where the hands point from the holder's upright, as cubing counts. */
function handsSeen(clock) {
  return facingDials(clock).map((dial) => mod(clock.hours[dial] + 3 * clock.quarters, 12));
}

describe('Clock moves', () => {
  it('agree with cubing', async () => {
    const random = seededRandom('clock');
    let theirs = (await puzzles.clock.kpuzzle()).defaultPattern();
    let ours = solved;
    for (let step = 0; step < 500; step++) {
      const turn = `${pick(random, [...NAMED_TURNS.keys()])}${random(7)}${pick(random, '+-')}`;
      const move = step % 4 ? turn : pick(random, ['y2', 'x2', 'z', "z'", 'z2', 'UR']);
      [ours, theirs] = [ours.apply(move), theirs.applyAlg(move)];
      const hands = [...handsSeen(ours), ...handsSeen(ours.apply('y2'))];
      expect(hands, move).toEqual(theirs.patternData.DIALS.orientation);
    }
  });

  it('leave the trailing pins of an old scramble up, and the others down', () => {
    const { input } = examples.find(({ puzzle }) => puzzle === 'clock');
    expect(pinsUp(solved.apply(input))).toBe(DR | DL);
  });

  it.each([
    ['UR1+DR2-ALL6+y2U0+DRDL', 'UR1+ DR2- ALL6+ y2 U0+ DR DL'],
    ["ur+3 all−2 D4 L5' R+ U-", 'UR3+ ALL2- D4+ L5- R1+ U1-'],
    ['U6- R7+ BULw2+', 'U6+ R5- BULw2+'],
    ["(U1+ z UL)'", "UL z' U1-"],
  ])('reads %s', (text, written) => {
    expect(writeAll(syntax, movesOf(text))).toBe(written);
  });

  it.each([
    ['UR1+ U', 'U'],
    ['U13+', 'U13+'],
    ['U1+ y', 'y'],
    ['F1+', 'F1'],
    ['Down', 'Down'],
  ])('refuses %s', (moves, text) => {
    expect(thrownBy(() => solved.apply(moves))).toMatchObject({ code: 'invalid-move', text });
  });

  it.each(['MUL1+', 'U7+', 'z', 'U3'])('refuses %s as WCA notation', (moves) => {
    expect(thrownBy(() => solved.apply(moves, { notation: 'wca' })).code).toBe('invalid-move');
  });

  it('simplify, but not across a rotation', () => {
    const moves = movesOf('U4+ R1+ UL U3+ UL y2 R1- z z');
    expect(writeAll(syntax, simplifyAll(syntax, moves))).toBe('U5- R1+ y2 R1- z2');
  });

  it('amount to a net rotation', () => {
    expect(writeAll(syntax, clockModel.uprightRotation(movesOf('x2 U1+ z')))).toBe("y2 z'");
  });
});

describe('Clock state text', () => {
  it('round-trips', () => {
    const position = solved.apply("UR2- DL y2 z'");
    expect(String(position)).toBe("0AA0AA000 200000000 UUDU y2 z'");
    expect(readClock(String(position))).toEqual(position);
    expect(readClock("0aa 0aa 000 / 2,0,0 000000\nuuduy2z'")).toEqual(position);
    expect(readClock('0'.repeat(18))).toEqual(solved);
  });

  it('is solved wherever the pins are and however it is held', () => {
    expect(solved.apply('UR y2 DL z').isSolved).toBe(true);
    expect(solved.apply('ALL3+ z').isSolved).toBe(false);
  });

  it.each([
    ['', 'got 0'],
    ['00000000C 000000000', '“C” at offset 8'],
    ['000000000 000000000 UU', '4 pins'],
    ['000000000 000000000 UUUU y', '“y” at offset 25'],
    [null, 'Expected text'],
  ])('refuses %j', (text, message) => {
    const error = thrownBy(() => readClock(text));
    expect(error.code).toBe('invalid-state');
    expect(error.message).toContain(message);
  });

  it('names the dials of a corner whose two sides disagree', () => {
    readClock('150000000 00B000000').validate();
    expect(thrownBy(() => readClock('100000000 B00000000').validate())).toMatchObject({
      code: 'unsolvable',
      reason: 'twist',
      stickers: [0, 2, 9, 11],
    });
  });
});

describe('handling a Clock', () => {
  const spotOn = (piece) => ({ piece, point: [0, 0, 0], normal: [0, 0, 1] });
  const dragged = (clock, dial) =>
    shape.grips(clock, spotOn(dial)).map((grip) => syntax.write(grip.move(-2)));

  it('turns the dials that the pins select', () => {
    const clock = solved.apply('DL DR');
    expect(dragged(clock, 0)).toEqual(['U2+']);
    expect(dragged(clock, 8)).toEqual(['BD2+']);
    expect(dragged(clock.apply('y2'), 9)).toEqual(['BU2+']);
    expect([4, 1, FIRST_PIN].flatMap((piece) => dragged(clock, piece))).toEqual([]);
  });

  it('can make all thirty turns, each of which carries the dial that is held', () => {
    const made = new Set();
    for (const pins of range(16)) {
      const pushes = ['UL', 'UR', 'DL', 'DR'].filter((_, pin) => pins & (1 << pin));
      const clock = solved.apply(`y2 z ${pushes.join(' ')}`);
      for (const dial of [0, 2, 6, 8, 9, 11, 15, 17]) {
        const [{ axis, pivot, notch, move }] = shape.grips(clock, spotOn(dial));
        const spin = { axis, pivot, angle: notch, pieces: [dial] };
        expect(shape.body().spins(clock, move(1))).toContainEqual(spin);
        made.add(syntax.write(move(1)));
      }
    }
    expect(made.size).toBe(30);
  });

  it('pushes the pin that is tapped', () => {
    const clock = solved.apply('y2 z');
    const body = shape.body();
    for (const piece of range(4).map((pin) => FIRST_PIN + pin)) {
      const point = place(body.pieces[piece][0].facets[0].corners[0], body.poses(clock)[piece]);
      const [spin] = body.spins(clock, shape.tap(clock, { ...spotOn(piece), point }));
      expect(spin.pieces).toEqual([piece]);
    }
    expect(shape.tap(clock, spotOn(4))).toBeUndefined();
  });
});
