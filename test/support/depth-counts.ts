import { UNREACHED } from '../../src/search/distance-table.js';

/** How many states lie at each distance. */
export function depthCounts(distances: Uint8Array): number[] {
  const counts: number[] = [];
  for (const distance of distances) {
    if (distance === UNREACHED) continue;
    while (counts.length <= distance) counts.push(0);
    counts[distance]++;
  }
  return counts;
}
