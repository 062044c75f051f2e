/** Shortens a solution by adding rotations to its turns, since any final orientation is solved. */

import { AXES, cross, type Vec3 } from '../../geometry/vector.js';
import { range } from '../../util/numbers.js';
import { combine, NO_TURN, pushTurn, type AxisTurn } from './axis-turn.js';

/** The same turn about an axis that now points along `direction`. */
function redirected(turn: AxisTurn, direction: Vec3, size: number): AxisTurn {
  const axis = direction.findIndex((component) => component !== 0);
  if (direction[axis] > 0) return turn.map((block) => ({ ...block, axis }));
  const mirrored = turn.map(({ first, last, quarters }) => ({
    axis,
    first: size - 1 - last,
    last: size - 1 - first,
    quarters: 4 - quarters,
  }));
  return mirrored.reverse();
}

function rotated(direction: Vec3, axis: number, quarters: number): Vec3 {
  if (direction[axis] !== 0) return direction;
  return range(quarters).reduce((turned) => cross(AXES[axis], turned), direction);
}

/** Adds a rotation wherever it shortens a turn (`R L'` becomes a slice), and renames the rest. */
export function withoutRotations(turns: readonly AxisTurn[], size: number): AxisTurn[] {
  const result: AxisTurn[] = [];
  let directions: readonly Vec3[] = AXES;
  for (const turn of turns) {
    pushTurn(result, turn.length > 0 ? redirected(turn, directions[turn[0].axis], size) : turn);
    const latest = result.at(-1) ?? NO_TURN;
    // Any other turn hardly ever gains, since the rotation would set a still face moving.
    if (latest.at(0)?.first !== 0 || latest.at(-1)?.last !== size - 1) continue;
    const { axis } = latest[0];
    const rotation = { axis, first: 0, last: size - 1, quarters: 4 - latest[0].quarters };
    if (combine(latest, [rotation]).length >= latest.length) continue;
    pushTurn(result, [rotation]);
    directions = directions.map((direction) => rotated(direction, axis, rotation.quarters));
  }
  return result;
}
