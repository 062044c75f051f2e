import type { CubeMove } from '../move.js';
import { operationsOf } from './write-c3cube.js';

/** C3Cube's notation, with no separators since its own loader takes none: `X(2)Y(2,-1)`. */
export function writeXyz(size: number, moves: readonly CubeMove[]): string {
  return operationsOf(size, moves)
    .map(([axis, layer, times]) => `${'XYZ'[axis]}(${layer}${times === 1 ? '' : `,${times}`})`)
    .join('');
}
