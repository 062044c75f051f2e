/** Decides when a face that a camera sees should be taken. */

import { range, sum } from '../util/numbers.js';
import type { FoundFace, Point, Rgb, ScannedFace } from './types.js';

/** Two samples differ if they are this far apart, once each face's brightness is divided out. */
const COLOR_TOLERANCE = 0.2;
/** The share of its stickers that a finger or a highlight may change, with the face still the same. */
const CHANGED_SHARE = 0.23;
/** How far a corner may move between frames, as a share of the face's side. */
const MAX_DRIFT = 0.06;
const STEADY_MS = 600;
const STEADY_FRAMES = 3;

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const sideOf = ({ corners }: FoundFace): number =>
  distance(corners[0], corners[2]) / Math.SQRT2;

function normalized({ samples }: ScannedFace): number[][] {
  const brightness = sum(samples.map((rgb) => Math.max(...rgb))) / samples.length || 1;
  return samples.map((rgb) => rgb.map((channel) => channel / brightness));
}

/** Whether two faces show the same colours, at any exposure and in any rotation. */
export function looksLike(a: ScannedFace, b: ScannedFace): boolean {
  const { size } = a;
  if (size !== b.size) return false;
  const fixed = normalized(a);
  let turned = normalized(b);
  return range(4).some(() => {
    turned = turned.map(
      (_, at, before) => before[(size - 1 - (at % size)) * size + Math.floor(at / size)],
    );
    const changed = turned.filter(
      (rgb, at) =>
        Math.hypot(...rgb.map((value, channel) => value - fixed[at][channel])) > COLOR_TOLERANCE,
    );
    return changed.length <= CHANGED_SHARE * size * size;
  });
}

/** Follows a face from frame to frame, until it has been held still for long enough. */
export class Steadiness {
  #frames: FoundFace[] = [];
  #since = 0;
  #hasMissed = false;

  /** Takes each frame's face, or `null`. Gives the face, averaged over its frames, once it is steady. */
  see(face: FoundFace | null, nowMs: number): ScannedFace | undefined {
    // One frame without a face is forgiven, as when the camera refocuses.
    if (face ? !this.#continues(face) : this.#hasMissed) this.#frames = [];
    this.#hasMissed = !face;
    if (!face) return undefined;
    if (this.#frames.push(face) === 1) this.#since = nowMs;
    if (this.#frames.length < STEADY_FRAMES || nowMs - this.#since < STEADY_MS) return undefined;
    // The last frames only: the exposure was still settling in the first.
    const frames = this.#frames.splice(0).slice(-STEADY_FRAMES);
    const samples = face.samples.map((_, at): Rgb => {
      const mean = (channel: number): number =>
        sum(frames.map((frame) => frame.samples[at][channel])) / frames.length;
      return [mean(0), mean(1), mean(2)];
    });
    return { size: face.size, samples };
  }

  #continues(face: FoundFace): boolean {
    const last = this.#frames.at(-1);
    const reach = MAX_DRIFT * sideOf(face);
    const isStill = last?.corners.every((corner, at) => distance(corner, face.corners[at]) < reach);
    return isStill === true && looksLike(face, this.#frames[0]);
  }
}
