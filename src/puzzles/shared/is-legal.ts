import { CubeError } from '../../core/errors.js';
import type { Position } from '../../core/puzzle.js';

/** Whether moves can solve it. */
export function isLegal(position: Position): boolean {
  try {
    position.validate();
    return true;
  } catch (error) {
    if (error instanceof CubeError) return false;
    throw error;
  }
}
