import { readChoice } from '../core/options.js';
import type { Model } from '../core/puzzle.js';
import type { PuzzleId } from './puzzles.js';

export interface StrategyDescriptor<Name extends string = string> {
  /** Its folder in `solvers/`, and its key in `SOLVERS`. */
  readonly id: string;
  /** What a caller asks for. Left out for a method that only `auto` picks. */
  readonly name?: Name;
  readonly puzzle: PuzzleId;
  readonly sizes?: readonly [least: number, most: number];
}

/** Keeps the name in the type, and the modules' own types out of the published declarations. */
const describeStrategy = <Name extends string = never>(
  strategy: StrategyDescriptor<Name>,
): StrategyDescriptor<NoInfer<Name>> => strategy;

/** Every strategy. The first that fits a puzzle is its `auto`, and makes its random states. */
export const STRATEGIES = [
  describeStrategy({ id: 'two-phase', name: 'two-phase', puzzle: 'cube', sizes: [3, 3] }),
  describeStrategy({ id: 'thistlethwaite', name: 'thistlethwaite', puzzle: 'cube', sizes: [3, 3] }),
  describeStrategy({ id: 'optimal', name: 'optimal', puzzle: 'cube', sizes: [3, 3] }),
  describeStrategy({ id: 'pocket', name: 'optimal', puzzle: 'cube', sizes: [2, 2] }),
  describeStrategy({ id: 'three-phase', puzzle: 'cube', sizes: [4, 4] }),
  describeStrategy({ id: 'reduction', name: 'reduction', puzzle: 'cube', sizes: [4, Infinity] }),
  describeStrategy({ id: 'phased', name: 'phased', puzzle: 'cube', sizes: [4, 10] }),
  describeStrategy({ id: 'beginner', name: 'beginner', puzzle: 'cube', sizes: [3, 3] }),
  describeStrategy({ id: 'cfop', name: 'cfop', puzzle: 'cube', sizes: [3, 3] }),
  describeStrategy({ id: 'roux', name: 'roux', puzzle: 'cube', sizes: [3, 3] }),
  describeStrategy({ id: 'pyraminx', name: 'optimal', puzzle: 'pyraminx' }),
  describeStrategy({ id: 'skewb', name: 'optimal', puzzle: 'skewb' }),
  describeStrategy({ id: 'square1', name: 'two-phase', puzzle: 'square1' }),
  describeStrategy({ id: 'megaminx', puzzle: 'megaminx' }),
  describeStrategy({ id: 'clock', puzzle: 'clock' }),
  describeStrategy({ id: 'fto', puzzle: 'fto' }),
] as const;

export type StrategyName = 'auto' | NonNullable<(typeof STRATEGIES)[number]['name']>;

function namesOf(strategies: readonly StrategyDescriptor[]): StrategyName[] {
  return ['auto', ...new Set(strategies.flatMap(({ name }) => name ?? []))] as StrategyName[];
}

export function readStrategyName(value: unknown): StrategyName {
  const name = readChoice('strategy', value, [...namesOf(STRATEGIES), 'korf']);
  return name === 'korf' ? 'optimal' : name;
}

type PuzzleAndSize = Pick<Model, 'id' | 'size'>;

export function strategiesFor({ id, size = 0 }: PuzzleAndSize): StrategyDescriptor[] {
  return STRATEGIES.filter(
    ({ puzzle, sizes }) => puzzle === id && (!sizes || (size >= sizes[0] && size <= sizes[1])),
  );
}

export function strategyNamesFor(puzzle: PuzzleAndSize): StrategyName[] {
  return namesOf(strategiesFor(puzzle));
}
