/** How many moves some moves count as. A rotation is always free. */

import { readChoice } from '../core/options.js';
import type { Model } from '../core/puzzle.js';
import type { Metric } from '../core/solution.js';
import type { ClockMove } from '../puzzles/clock/move.js';
import type { CubeMove } from '../puzzles/cube/move.js';
import type { CutMove } from '../puzzles/shared/cut/design.js';
import type { Square1Move } from '../puzzles/square1/move.js';
import { mod, sum } from '../util/numbers.js';

export type CountMetric = Metric | 'quarter';

/** Steps by the shorter way round. */
const stepsOf = (amount: number, order: number): number =>
  Math.min(mod(amount, order), mod(-amount, order));

function cubeCost(size: number, { outer, inner, amount }: CubeMove, metric: CountMetric): number {
  const width = inner - outer + 1;
  const cuts = Number(outer > 1) + Number(inner < size);
  if (metric === 'slice') return Math.min(width, size - width);
  if (metric === 'quarter') return cuts * stepsOf(amount, 4);
  return metric === 'face' || metric === 'outer-block' ? cuts : 1;
}

function costOf({ id, size }: Model, move: unknown, metric: CountMetric): number {
  if (size !== undefined) return cubeCost(size, move as CubeMove, metric);
  if (id === 'clock') return Number((move as ClockMove).kind === 'turn');
  if (id === 'square1') return Number(metric !== 'slash' || (move as Square1Move).kind === 'slash');
  const { layer, amount } = move as CutMove;
  return metric === 'quarter' ? stepsOf(amount, layer.order) : 1;
}

export function countMoves(model: Model, moves: readonly unknown[], metric: CountMetric): number {
  const { syntax } = model;
  const counted = moves.filter((move) => !syntax.isRotation(move) && !syntax.isIdle(move));
  return sum(counted.map((move) => costOf(model, move, metric)));
}

/** One of the puzzle's metrics, of which the first is the default. */
export function readMetric({ id }: Model, value: unknown): CountMetric {
  const metrics: CountMetric[] =
    id === 'square1'
      ? ['slash']
      : id === 'clock'
        ? []
        : ['face', 'outer-block', 'block', 'slice', 'quarter'];
  return readChoice('metric', value, [...metrics, 'turn', 'move']);
}
