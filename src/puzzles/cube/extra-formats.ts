import { CubeError } from '../../core/errors.js';
import type { ExtraFormats } from '../../core/puzzle.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { invertAll } from '../../notation/moves.js';
import { cubeModel, playMoves, type Cube } from './cube.js';
import { writeC3Cube } from './formats/write-c3cube.js';
import type { CubeFormat } from './formats/write.js';
import { writeXyz } from './formats/xyz.js';
import { writeMoves, type CubeMove } from './move.js';

const OPERATION_STACK = /"operate_stack"\s*:\s*\[([-\d\s,[\]]*)\]/;

/** C3Cube's `[axis, layer, times]` triples, in its move notation. */
function historyIn(status: string): string {
  const stack = OPERATION_STACK.exec(status)?.[1] ?? '';
  const xyz = stack
    .replace(/\s/g, '')
    .replace(
      /\[([012]),(-?\d+,-?\d+)\],?/g,
      (_, axis: string, rest: string) => `${'XYZ'[Number(axis)]}(${rest})`,
    );
  if (!xyz.includes('[')) return xyz;
  throw new CubeError('invalid-state', 'Each entry of operate_stack must be [axis, layer, times].');
}

export const extraFormats: ExtraFormats<Cube, CubeMove> = {
  formats: ['net', 'vectors', 'xyz', 'c3cube'],

  write(format, cube, moves, done) {
    if (format === 'xyz') return writeXyz(cube.size, moves);
    return format === 'c3cube'
      ? writeC3Cube(cube, moves.slice(0, done))
      : cube.format(format as CubeFormat);
  },

  readHistory(text, cube) {
    const { syntax } = cubeModel(cube.size);
    const { moves } = readAlgorithm(syntax, historyIn(text));
    if (moves.length === 0) return undefined;
    return {
      state: writeC3Cube(playMoves(cube, invertAll(syntax, moves))),
      alg: writeMoves(cube.size, moves),
    };
  },
};
