import { access, constants, mkdir } from 'node:fs/promises';
import { CubeError } from '../../core/errors.js';
import type { TableSpec } from '../../core/table.js';
import type { TaskContext } from '../../core/task.js';
import type { TableIdentity } from '../../tables/chunks.js';
import {
  copyTable,
  hasTable,
  isTier,
  readManifest,
  writeManifest,
  writeTable,
} from '../../tables/folder.js';
import { createTaskContext } from '../../workers/task-context.js';
import { ProgressBar, type Output } from './progress-bar.js';

/** Where tables come from. */
export interface TableSources {
  /** The folder of tables that ships with the package. */
  readonly packaged: string;
  /** The optimal solver's tables, the smallest first. */
  readonly tiers: readonly TableSpec[];
  readonly generateTier: (spec: TableSpec, context: TaskContext) => Promise<Uint8Array>;
}

/**
 * Keeps an intact table in `out`, or copies the package's. Returns the outcome to print, or
 * `undefined` if neither is intact.
 */
async function reuse(
  table: TableIdentity,
  packaged: string,
  out: string,
): Promise<string | undefined> {
  if (await hasTable(out, table)) return 'is already there';
  if (!(await hasTable(packaged, table))) return undefined;
  await copyTable(packaged, out, table);
  return 'copied';
}

async function generate(
  tier: TableSpec,
  sources: TableSources,
  out: string,
  bar: ProgressBar,
): Promise<string> {
  const context = createTaskContext(new AbortController().signal, ({ fraction }) => {
    if (fraction !== undefined) bar.show('generating', fraction);
  });
  bar.show('generating', 0);
  const bytes = await sources.generateTier(tier, context);
  await writeTable(out, tier, bytes, (fraction) => bar.show('compressing', fraction));
  return 'generated';
}

function damagedPackage(what: string): CubeError {
  return new CubeError(
    'tables',
    `${what} is missing or damaged. Install the package again, or build it.`,
  );
}

/** Writes the small tables and the given tiers. Intact tables that are already there are kept. */
export async function writeTables(
  out: string,
  sources: TableSources,
  output: Output,
): Promise<void> {
  const { packaged, tiers } = sources;
  const small = (await readManifest(packaged)).filter(({ name }) => !isTier(name));
  if (small.length === 0) throw damagedPackage(`The list of tables in ${packaged}`);
  // Find out now, and not after minutes of work, if the folder cannot be written.
  await mkdir(out, { recursive: true });
  await access(out, constants.W_OK);

  const labelWidth = Math.max(...[...small, ...tiers].map(({ name }) => name.length));
  const barOf = ({ name }: TableIdentity): ProgressBar =>
    new ProgressBar(output, name.padEnd(labelWidth));
  for (const table of small) {
    const outcome = await reuse(table, packaged, out);
    if (!outcome) throw damagedPackage(`The table ${table.name} in ${packaged}`);
    barOf(table).finish(outcome);
  }
  await writeManifest(out, small);
  for (const tier of tiers) {
    const bar = barOf(tier);
    bar.finish((await reuse(tier, packaged, out)) ?? (await generate(tier, sources, out, bar)));
    await writeManifest(out, [tier]);
  }
}
