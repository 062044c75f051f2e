import type { Model } from '../../core/puzzle.js';
import type { CutModel } from './cut/model.js';

/** Not `instanceof`, which would load the cut puzzles' code for a cube. */
export function isCut(model: Model): model is Model & CutModel {
  return 'mechanism' in model;
}
