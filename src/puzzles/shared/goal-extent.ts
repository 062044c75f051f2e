/** How much a goal asks for. Only solving needs to know, so `matches` does without it. */

import type { Model } from '../../core/puzzle.js';
import { classesOf, type Classes } from './goal.js';

/** Whether a goal asks at least for all that `other` does, and in the same way. */
export function includes(goal: Classes, other: Classes): boolean {
  return other.every((own, place) => own === 0 || goal[place] === own);
}

/** Whether only a solved puzzle meets it. */
export function isWhole(model: Model, goal: Classes): boolean {
  return !goal.includes(0) && includes(goal, classesOf(model, ['*']));
}
