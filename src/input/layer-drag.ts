import type { Projection } from '../geometry/camera.js';
import type { Grip, SurfacePoint, MoveInProgress } from '../geometry/shape.js';
import { add, cross, dot, ORIGIN, scale, subtract, type Vec2 } from '../geometry/vector.js';
import { clamp, mod } from '../util/numbers.js';
import { difference, type Gesture, type Sample } from './gesture.js';

export interface DragListener {
  /** Show the layer here. False if the puzzle has changed under the pointer. */
  hold(turn: MoveInProgress): boolean;
  /** Make the move, which has come this far already. */
  turn(turn: MoveInProgress): void;
  springBack(): void;
  tap(): void;
}

/** How far a pointer goes before it is a drag, in screen units: about six pixels. */
const DRAG_THRESHOLD = 0.04;
/** A layer seen edge-on would otherwise spin wildly. In screen units per radian. */
const LEAST_SPEED = 0.25;
/** A flick is judged on this much of the past, and carried on for this long. */
const FLICK_WINDOW_MS = 100;
const FLICK_CARRY_MS = 220;
const STEP = 1e-3;

/** How a grip turns as the pointer moves. */
interface Track {
  readonly grip: Grip;
  /** The way on screen that the touched point first moves, for each radian. */
  readonly velocity: Vec2;
  angleAt(point: Vec2, lastAngle: number): number;
}

function trackOf(grip: Grip, hit: SurfacePoint, projection: Projection, start: Vec2): Track {
  const { point, normal } = hit;
  const { axis, pivot = ORIGIN } = grip;
  const tangent = cross(axis, subtract(point, pivot));
  // People drag along the surface, so the part of the tangent that leaves it is no guide.
  const alongSurface = subtract(tangent, scale(normal, dot(tangent, normal)));
  const [x, y] = difference(
    projection.project(add(point, scale(alongSurface, STEP))),
    projection.project(point),
  );
  const velocity: Vec2 = [x / STEP, y / STEP];

  if (Math.abs(dot(axis, normal)) < 0.99) {
    const speed = Math.hypot(...velocity);
    const angleAt = (to: Vec2): number =>
      dot([...difference(to, start), 0], [...velocity, 0]) / (speed * Math.max(speed, LEAST_SPEED));
    return { grip, velocity, angleAt };
  }
  // A dial or a face that turns in its own plane follows the pointer round and round.
  const radial = cross(tangent, axis);
  const angleAt = (to: Vec2, lastAngle: number): number => {
    const { origin, direction } = projection.rayThrough(to);
    const onPlane = add(
      origin,
      scale(direction, dot(subtract(point, origin), axis) / dot(direction, axis)),
    );
    const offset = subtract(onPlane, pivot);
    const angle = Math.atan2(dot(offset, tangent), dot(offset, radial));
    return lastAngle + mod(angle - lastAngle + Math.PI, 2 * Math.PI) - Math.PI;
  };
  return { grip, velocity, angleAt };
}

function alignment({ velocity }: Track, travel: Vec2): number {
  return Math.abs(dot([...velocity, 0], [...travel, 0])) / Math.hypot(...velocity) || 0;
}

/** A press on the puzzle: it picks a layer by the way it first moves, and then drives it. */
export class LayerDrag implements Gesture {
  readonly #tracks: readonly Track[];
  readonly #start: Sample;
  readonly #listener: DragListener;
  #history: { readonly angle: number; readonly timeMs: number }[];
  #track: Track | undefined;
  #isOver = false;

  constructor(
    grips: readonly Grip[],
    hit: SurfacePoint,
    projection: Projection,
    start: Sample,
    listener: DragListener,
  ) {
    this.#tracks = grips.map((grip) => trackOf(grip, hit, projection, start.point));
    this.#start = start;
    this.#listener = listener;
    this.#history = [{ angle: 0, timeMs: start.timeMs }];
  }

  move({ point, timeMs }: Sample): void {
    const track = (this.#track ??= this.#choose(difference(point, this.#start.point)));
    if (!track || this.#isOver) return;
    const latest = this.#history[this.#history.length - 1];
    const angle = track.angleAt(point, latest.angle);
    const recent = this.#history.filter(
      (past) => past === latest || timeMs - past.timeMs < FLICK_WINDOW_MS,
    );
    this.#history = [...recent, { angle, timeMs }];
    this.#isOver = !this.#listener.hold({
      move: track.grip.move(1),
      progress: angle / track.grip.notch,
    });
  }

  end(sample: Sample): void {
    this.move(sample);
    const grip = this.#track?.grip;
    if (!grip) this.#listener.tap();
    else if (!this.#isOver) this.#release(grip);
  }

  cancel(): void {
    this.#listener.springBack();
  }

  #release(grip: Grip): void {
    const [earliest] = this.#history;
    const { angle, timeMs } = this.#history[this.#history.length - 1];
    const speed = (angle - earliest.angle) / Math.max(timeMs - earliest.timeMs, 1);
    const turned = angle / grip.notch;
    // A flick finishes the notch that it is in, and never adds another.
    const carried = clamp(
      turned + (speed * FLICK_CARRY_MS) / grip.notch,
      Math.floor(turned),
      Math.ceil(turned),
    );
    const isPastOne = Math.abs(turned) > 1;
    const notches = Math.round(isPastOne ? turned : carried);
    if (notches === 0) this.#listener.springBack();
    else this.#listener.turn({ move: grip.move(notches), progress: turned / notches });
  }

  #choose(travel: Vec2): Track | undefined {
    if (Math.hypot(...travel) < DRAG_THRESHOLD) return undefined;
    return this.#tracks.toSorted((a, b) => alignment(b, travel) - alignment(a, travel)).at(0);
  }
}
