import { describe, expect, it } from 'vitest';
import { PALETTES } from '../../test/support/photograph.js';
import { looksLike, Steadiness } from './steadiness.js';
import type { FoundFace, Rgb } from './types.js';

function faceOf(letters: string, { left = 0, exposure = 1 } = {}): FoundFace {
  return {
    size: Math.sqrt(letters.length),
    samples: Array.from(
      letters,
      (letter) => PALETTES[0][letter].map((value) => value * exposure) as unknown as Rgb,
    ),
    corners: [
      [left, 0],
      [left + 200, 0],
      [left + 200, 200],
      [left, 200],
    ],
  };
}

const FACE = 'RWGYWBOWR';

/** The index of the first frame at which a face is taken, at ten frames a second. */
function takenAt(frames: (FoundFace | null)[]): number {
  const steadiness = new Steadiness();
  return frames.findIndex((face, at) => steadiness.see(face, 100 * at));
}

describe('looksLike', () => {
  it('knows a face that is darker, turned or partly covered', () => {
    for (const other of [
      faceOf(FACE, { exposure: 0.5 }),
      faceOf('OYRWWWRBG'),
      faceOf('OWGYWBOWR'),
    ]) {
      expect(looksLike(faceOf(FACE), other)).toBe(true);
    }
  });

  it('tells other faces from it, even solid red from solid orange', () => {
    expect(looksLike(faceOf(FACE), faceOf('GWRBWYRWO'))).toBe(false);
    expect(looksLike(faceOf('RRRRRRRRR'), faceOf('OOOOOOOOO'))).toBe(false);
    expect(looksLike(faceOf('RWGB'), faceOf('RWGY'))).toBe(false);
  });
});

describe('Steadiness', () => {
  const held = (count: number, letters = FACE) =>
    Array.from({ length: count }, (_, at) => faceOf(letters, { left: 4 * (at % 2) }));

  it('takes a face that a hand holds still, through one lost frame', () => {
    expect(takenAt(held(10))).toBe(6);
    expect(takenAt([...held(3), null, ...held(6)])).toBe(6);
  });

  it('starts again when the face is lost or changes, and waits while it moves', () => {
    expect(takenAt([...held(3), null, null, ...held(9)])).toBe(11);
    expect(takenAt([...held(5), ...held(9, 'BBBGGGYYY')])).toBe(11);
    expect(takenAt(held(20).map((_, at) => faceOf(FACE, { left: 20 * at })))).toBe(-1);
  });
});
