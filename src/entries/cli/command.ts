import { parseArgs } from 'node:util';
import { messageOf, quote } from '../../core/errors.js';
import type { Output } from './progress-bar.js';
import { writeTables, type TableSources } from './write-tables.js';

const DEFAULT_TIER_COUNT = 2;
const EXIT_CODES = { done: 0, failed: 1, usageError: 2 };

const HELP = `Usage: n-cube tables --out DIR [--largest]

Writes the solvers' tables into DIR, for you to serve and to name in tables-url:
the small tables, and the optimal solver's first two tiers. Generating the tiers
takes a few minutes. Tables that are already there and right are kept.

Options:
  -o, --out DIR   The folder to write to; it is created if need be
      --largest   Also write the optimal solver's largest tier
  -h, --help      Show this text
`;

const OPTIONS = {
  out: { type: 'string', short: 'o' },
  largest: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

type Command = 'help' | { readonly out: string; readonly largest?: boolean };

function parseCommand(args: string[]): Command {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const { out, largest, help } = values;
  const [name, ...extra] = positionals;
  if (help) return 'help';
  if (positionals.length === 0) throw new Error('Name a command.');
  if (name !== 'tables') throw new Error(`There is no command ${quote(name)}.`);
  if (!out) throw new Error('Say where to write the tables with --out DIR.');
  if (extra.length > 0) throw new Error(`${quote(extra[0])} was not expected.`);
  return { out, largest };
}

/** Runs the package's command, and resolves with its exit code. */
export async function runCommand(
  args: string[],
  sources: TableSources,
  { stdout, stderr }: { readonly stdout: Output; readonly stderr: Output },
): Promise<number> {
  let command: Command | undefined;
  try {
    command = parseCommand(args);
    if (command === 'help') {
      stdout.write(HELP);
      return EXIT_CODES.done;
    }
    const tiers = command.largest ? sources.tiers : sources.tiers.slice(0, DEFAULT_TIER_COUNT);
    await writeTables(command.out, { ...sources, tiers }, stderr);
    stdout.write(
      `The tables are in ${command.out}. Serve that folder, and name it in tables-url.\n`,
    );
    return EXIT_CODES.done;
  } catch (error) {
    const problem = command
      ? `The tables could not be written. ${messageOf(error)}\n`
      : `${messageOf(error)}\n\n${HELP}`;
    stderr.write(`n-cube: ${problem}`);
    return command ? EXIT_CODES.failed : EXIT_CODES.usageError;
  }
}
