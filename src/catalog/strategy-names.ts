import { readChoice } from '../core/options.js';

/** What can be asked for. `auto` may also pick a puzzle's own method, which it then names. */
const STRATEGY_NAMES = [
  'auto',
  'two-phase',
  'thistlethwaite',
  'optimal',
  'reduction',
  'beginner',
] as const;

export type StrategyName = (typeof STRATEGY_NAMES)[number];

export function readStrategyName(value: unknown): StrategyName {
  const name = readChoice('strategy', value, [...STRATEGY_NAMES, 'korf']);
  return name === 'korf' ? 'optimal' : name;
}
