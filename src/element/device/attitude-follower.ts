import { AT_REST, normalized, type Quaternion } from '../../geometry/pose.js';
import { sum } from '../../util/numbers.js';

/** The filter's time constant. Gyroscopes report about every 80 ms, and this bridges the gaps. */
const SMOOTHING_MS = 60;
/** A dot product this near 1 is a turn of a fifth of a degree. */
const ARRIVED = 1 - 1.5e-6;

/** A low-pass filter on how the puzzle is held, so that coarse reports give smooth motion. */
export class AttitudeFollower {
  /** What the last frame showed; `undefined` for upright, with no attitude set. */
  shown: Quaternion | undefined;
  readonly #requestFrame: () => void;
  /** The time of the last frame, while there is still a way to go. */
  #lastTime: number | undefined;

  constructor(requestFrame: () => void) {
    this.#requestFrame = requestFrame;
  }

  /** Moves towards `target` by the time since the last frame, and asks for another until it is there. */
  follow(target: Quaternion | undefined, animates: boolean): void {
    const [from, to] = [this.shown ?? AT_REST.rotation, target ?? AT_REST.rotation];
    const alignment = sum(from.map((part, at) => part * to[at]));
    if (!animates || Math.abs(alignment) > ARRIVED) {
      this.shown = target;
      this.#lastTime = undefined;
      return;
    }
    const now = performance.now();
    const share = 1 - Math.exp(((this.#lastTime ?? now) - now) / SMOOTHING_MS);
    // A quaternion and its negative are one rotation, and the nearer gives the shorter way round.
    const sign = alignment < 0 ? -1 : 1;
    this.shown = normalized(from.map((part, at) => part + (sign * to[at] - part) * share));
    this.#lastTime = now;
    this.#requestFrame();
  }
}
