import { AT_REST, compose, place, poseAbout, rotate, type Pose } from '../../geometry/pose.js';
import type { Hinge, PieceBody, Spin } from '../../geometry/shape.js';
import { AXES, type Vec3 } from '../../geometry/vector.js';
import { range } from '../../util/numbers.js';
import { TWELFTH } from '../shared/twelfths.js';
import {
  dialPlace,
  hasPin,
  isOnBack,
  ownPin,
  pinPlace,
  PINS,
  type ClockState,
  type ClockOrientation,
} from './layout.js';
import type { ClockMove } from './move.js';
import { CASE, clockPieces, FIRST_PIN, PIN_TRAVEL } from './pieces.js';
import { dialsTurned } from './play.js';

const [X, Y, Z] = AXES;
const QUARTER_TURN = Math.PI / 2;

/** Pieces can only turn, so a pin slides by swinging on an arm too long for its arc to show. */
const PIN_ARM = 100;
const PIN_SWING = PIN_TRAVEL / PIN_ARM;

function pinPivot(pin: number): Vec3 {
  const [x, y] = pinPlace(pin);
  return [x, y - PIN_ARM, 0];
}

function orientationPose({ isFlipped, quarters }: ClockOrientation): Pose {
  return compose(
    isFlipped ? poseAbout(Y, Math.PI) : AT_REST,
    poseAbout(Z, -quarters * QUARTER_TURN),
  );
}

/** The line that a dial turns about, pointing at the viewer. */
export function dialHinge(orientation: ClockOrientation, dial: number): Hinge {
  return { axis: Z, pivot: place([...dialPlace(dial), 0], orientationPose(orientation)) };
}

function posesOf(state: ClockState): Pose[] {
  const dials = state.hours.map((hour, dial) =>
    poseAbout(Z, (isOnBack(dial) ? hour : -hour) * TWELFTH, [...dialPlace(dial), 0]),
  );
  const pins = range(PINS).map((pin) =>
    poseAbout(X, hasPin(state.raised, pin) ? PIN_SWING : -PIN_SWING, pinPivot(pin)),
  );
  const oriented = orientationPose(state);
  return [...dials, ...pins, AT_REST].map((pose) => compose(pose, oriented));
}

function pushSpin(state: ClockState, pin: number): Spin {
  const oriented = orientationPose(state);
  return {
    pieces: [FIRST_PIN + pin],
    axis: rotate(X, oriented.rotation),
    pivot: place(pinPivot(pin), oriented),
    angle: (hasPin(state.raised, pin) ? -2 : 2) * PIN_SWING,
  };
}

function spinsOf(state: ClockState, move: ClockMove): Spin[] {
  if (move.kind === 'push') return [pushSpin(state, ownPin(state, move.pin))];
  if (move.kind === 'rotation') {
    const axis = AXES['xyz'.indexOf(move.axis)];
    return [{ pieces: range(CASE + 1), axis, angle: -move.quarters * QUARTER_TURN }];
  }
  return dialsTurned(state, move).map((dial) => ({
    ...dialHinge(state, dial),
    pieces: [dial],
    angle: -move.hours * TWELFTH,
  }));
}

export function clockBody(): PieceBody<ClockState, ClockMove> {
  return { kind: 'pieces', pieces: clockPieces(), poses: posesOf, spins: spinsOf };
}
