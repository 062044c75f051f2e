/** Every order of some distinct numbers, starting with the given one. */
export function permutationsOf(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutationsOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/** The list started from each of its items in turn, as a piece's colours are when it is twisted. */
export function cyclicShiftsOf<T>(items: readonly T[]): T[][] {
  return items.map((_, by) => [...items.slice(by), ...items.slice(0, by)]);
}

/** The items that share each key, in the order in which the keys first appear. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}
