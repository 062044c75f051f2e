import type { TableSpec } from '../../core/table.js';
import { generateTable } from './generator.js';
import hashes from './hashes.json' with { type: 'json' };
import { tableBytes } from './pattern-table.js';
import { STORED_TIERS, type Tier } from './tiers.js';

export function specOf(tier: Tier): TableSpec {
  return {
    name: tier.name,
    byteLength: tableBytes(tier),
    hashes: (hashes as Partial<Record<string, string[]>>)[tier.name] ?? [],
    generate: (target, control) => generateTable(target, tier, control),
  };
}

/** Smallest first. They are too large for every build: `npm run tables` writes them. */
export const TIERS: readonly TableSpec[] = STORED_TIERS.map(specOf);
