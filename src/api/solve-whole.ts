import type { SolveRequest } from '../core/coordinator.js';
import { CubeError } from '../core/errors.js';
import { modelOf, type Model, type Position } from '../core/puzzle.js';
import type { Solution } from '../core/solution.js';
import { strategiesFor, strategyNamesFor, type StrategyName } from '../registry/strategies.js';
import { dispatcher } from './dispatch.js';

export function strategyIdFor(model: Model, name: StrategyName): string {
  const strategy = strategiesFor(model).find((each) => name === 'auto' || each.name === name);
  if (strategy) return strategy.id;
  const fitting = strategyNamesFor(model).join(', ');
  throw new CubeError(
    'unsupported',
    `${name} cannot solve a ${model.name}. Use one of: ${fitting}.`,
  );
}

/** Solves every piece of a valid position. */
export function solveWhole(
  position: Position,
  strategy: StrategyName,
  request: SolveRequest,
): Promise<Solution> {
  return dispatcher.solveWith(strategyIdFor(modelOf(position), strategy), position, request);
}
