import type { TableSpec } from '../../core/table.js';
import hashes from './hashes.json' with { type: 'json' };
import { generateTable } from './table/generator.js';
import { tableBytes } from './table/pattern-table.js';
import { STORED_TIERS, type Tier } from './tiers.js';

export function specOf(tier: Tier): TableSpec {
  return {
    name: tier.name,
    byteLength: tableBytes(tier),
    hashes: (hashes as Partial<Record<string, string[]>>)[tier.name] ?? [],
    generate: (target, context) => generateTable(target, tier, context),
  };
}

/** Smallest first. They are too large for every build: `npm run tables` writes them. */
export const TIERS: readonly TableSpec[] = STORED_TIERS.map(specOf);
