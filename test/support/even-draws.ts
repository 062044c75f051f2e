import { expect } from 'vitest';

/** Standard deviations: chance alone goes this far, either way, about once in 2,000 seeds. */
const TOLERANCE = 3.5;

/**
 * Pearson's chi-square test that `draws` fall into the classes of `weights` in proportion. A fit
 * that is too good fails as well.
 */
export function expectDrawnInProportion<Key>(draws: Key[], weights: Map<Key, number>): void {
  const counts = new Map<Key, number>();
  for (const draw of draws) counts.set(draw, (counts.get(draw) ?? 0) + 1);
  expect([...counts.keys()].filter((key) => !weights.has(key))).toEqual([]);

  const totalWeight = [...weights.values()].reduce((total, weight) => total + weight);
  let statistic = 0;
  for (const [key, weight] of weights) {
    const expected = (draws.length * weight) / totalWeight;
    statistic += ((counts.get(key) ?? 0) - expected) ** 2 / expected;
  }
  // The cube root of a chi-square variable is very nearly normal (Wilson and Hilferty).
  const freedom = weights.size - 1;
  const variance = 2 / (9 * freedom);
  const deviations = (Math.cbrt(statistic / freedom) - 1 + variance) / Math.sqrt(variance);
  expect(Math.abs(deviations)).toBeLessThan(TOLERANCE);
}

export function expectDrawnEvenly<Key>(draws: Key[], classes: Key[]): void {
  expectDrawnInProportion(draws, new Map(classes.map((key) => [key, 1])));
}
