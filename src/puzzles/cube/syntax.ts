import type { MoveSyntax } from '../../core/syntax.js';
import { mod } from '../../util/numbers.js';
import { axisOf } from './faces.js';
import { reviewLowerCase } from './lower-case.js';
import { cubeReader } from './readers.js';
import { blockOf, invertMove, isRotation, writeMove, type CubeMove } from './move.js';

export function cubeSyntax(size: number): MoveSyntax<CubeMove> {
  return {
    example: size > 3 ? "R U' Fw2 2R x" : "R U' F2 x",
    reader: (scanner) => cubeReader(scanner, size),
    review: (moves, textOf) => reviewLowerCase(size, moves, textOf),
    write: (move, spelling) => writeMove(size, move, spelling),
    invert: invertMove,
    commutes: (first, second) => axisOf(first.face) === axisOf(second.face),
    merge(first, second) {
      const [a, b] = [blockOf(size, first), blockOf(size, second)];
      if (a.axis !== b.axis || a.first !== b.first || a.last !== b.last) return undefined;
      const amount = first.amount + (first.face === second.face ? 1 : -1) * second.amount;
      return amount % 4 === 0 ? [] : [{ ...first, amount: mod(amount + 1, 4) - 1 }];
    },
    isIdle: (move) => move.amount % 4 === 0,
    isRotation: (move) => isRotation(size, move),
    work: (move) => (move.inner - move.outer + 1) * 4 * size,
  };
}
