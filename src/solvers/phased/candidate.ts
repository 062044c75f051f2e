/** The beginning of a solution. Each step of the solver extends many of them. */

import { F, R, U } from '../../puzzles/cube/faces.js';
import { range } from '../../util/numbers.js';
import { afterTurns, amountOf, depthOf, faceOf, sourcesOf, turnOf, type Turn } from './turns.js';

/** A turn of the whole cube. */
export interface Rotation {
  /** For each sticker and for each face, where it comes from. */
  readonly stickers: Uint32Array;
  readonly faces: readonly number[];
  /** For each face, where it goes. */
  readonly targets: readonly number[];
}

/** The rotation made of a quarter turn about each of these faces. */
export function rotationOf(size: number, ...about: number[]): Rotation {
  const moves = about.map((face) => ({ face, outer: 1, inner: size, amount: 1 }));
  const stickers = sourcesOf(size, moves);
  const faces = range(6).map((face) => Math.floor(stickers[face * size ** 2] / size ** 2));
  return { stickers, faces, targets: faces.map((_, face) => faces.indexOf(face)) };
}

/** Three ways to hold a cube, which between them bring every axis to the place of every other. */
export function axisRotations(size: number): Rotation[] {
  return [[], [R, U], [U, F, U, F]].map((about) => rotationOf(size, ...about));
}

/** The eight rotations that keep an axis in place. The first is the identity. */
export function rotationsKeeping(size: number, axis: number): Rotation[] {
  const other = (axis + 1) % 3;
  return [[], [other, other]].flatMap((flip) =>
    range(4).map((quarters) => rotationOf(size, ...flip, ...range(quarters).map(() => axis))),
  );
}

/** The turns of one step, as the cube was held at the start. */
export interface Leg {
  readonly step: number;
  readonly turns: readonly Turn[];
}

/**
 * A step may hold the cube its own way. The colours are then renamed too, so that each is still
 * named after the face where it belongs.
 */
export class Candidate {
  #stickers: Uint8Array | undefined;

  private constructor(
    private readonly makeStickers: () => Uint8Array,
    /** For each face as now held, which it was at the start. */
    private readonly faces: readonly number[],
    readonly legs: readonly Leg[],
    readonly length: number,
  ) {}

  static of(stickers: Uint8Array): Candidate {
    return new Candidate(() => stickers, range(6), [], 0);
  }

  /** Worked out on demand, since most of the longer candidates are never looked at. */
  get stickers(): Uint8Array {
    return (this.#stickers ??= this.makeStickers());
  }

  rotated({ stickers: sources, faces, targets }: Rotation): Candidate {
    const rotate = (): Uint8Array => {
      const before = this.stickers;
      const after = new Uint8Array(before.length);
      for (let at = 0; at < after.length; at++) after[at] = targets[before[sources[at]]];
      return after;
    };
    const held = faces.map((face) => this.faces[face]);
    return new Candidate(rotate, held, this.legs, this.length);
  }

  extended(step: number, turns: readonly Turn[]): Candidate {
    const { faces } = this;
    const unrotated = turns.map((turn) =>
      turnOf(faces[faceOf(turn)], depthOf(turn), amountOf(turn)),
    );
    return new Candidate(
      () => afterTurns(this.stickers, turns),
      faces,
      [...this.legs, { step, turns: unrotated }],
      this.length + turns.length,
    );
  }
}
