/** The lazy part of the `goal` and `target` settings: checking them, and judging positions. */

import { isAt, readTargetWith } from '../../api/target.js';
import { modelOf, type Model, type Position } from '../../core/puzzle.js';
import { kitModule, PLAIN_CUBE } from '../../registry/puzzles.js';

export { checkGoal } from '../../api/target.js';

export interface Aim {
  readonly goal: string | undefined;
  readonly target: Position | string | undefined;
}

/** State text may be in any format, so the cube's readers must have loaded. */
export function readTarget(model: Model, target: unknown): Position {
  return readTargetWith(kitModule(model.id).value?.kit ?? PLAIN_CUBE, model, target);
}

export function isAtAim(position: Position, { goal, target }: Aim): boolean {
  return isAt(position, goal, target ? readTarget(modelOf(position), target) : undefined);
}

/** Whether a move between these positions has just reached a goal or a target. */
export function reaches(before: Position, after: Position, aim: Aim): boolean {
  return (aim.goal ?? aim.target) !== undefined && isAtAim(after, aim) && !isAtAim(before, aim);
}
