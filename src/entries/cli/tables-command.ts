import { messageOf, quote } from '../../core/errors.js';
import { UsageError } from './flags.js';
import { defineSubcommand, EXIT_CODES, type Subcommand } from './subcommand.js';
import { writeTables, type TableSources } from './write-tables.js';

const DEFAULT_TIER_COUNT = 2;

export function tablesCommand(sources: TableSources): Subcommand {
  return defineSubcommand({
    summary: 'Write the solvers’ tables into a folder, for you to serve',
    usage: 'tables --out DIR [--small | --largest]',
    description: `Writes the solvers' tables into DIR, for you to serve and to name in tables-url:
the small tables, and the optimal solver's first two tiers. Generating the tiers
takes a few minutes. Tables that are already there and right are kept.`,
    flags: {
      out: { value: 'DIR', short: 'o', help: 'The folder to write to; it is created if need be' },
      small: { help: 'Write only the small tables, which takes a moment' },
      largest: { help: "Also write the optimal solver's largest tier" },
    },
    async run({ out, small, largest }, operands, { stdout, stderr }) {
      if (!out) throw new UsageError('Say where to write the tables with --out DIR.');
      if (operands.length > 0) throw new UsageError(`${quote(operands[0])} was not expected.`);
      if (small && largest) throw new UsageError('Give --small or --largest, not both.');
      const tiers = sources.tiers.slice(0, small ? 0 : largest ? Infinity : DEFAULT_TIER_COUNT);
      try {
        await writeTables(out, { ...sources, tiers }, stderr);
      } catch (cause) {
        throw new Error(`The tables could not be written. ${messageOf(cause)}`, { cause });
      }
      stdout.write(`The tables are in ${out}. Serve that folder, and name it in tables-url.\n`);
      return EXIT_CODES.done;
    },
  });
}
