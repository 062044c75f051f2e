import { parseArgs } from 'node:util';
import { messageOf, quote } from '../../core/errors.js';
import type { Output } from './progress-bar.js';
import { writeTables, type Supply } from './write-tables.js';

const USUAL_TIERS = 2;
const EXIT = { done: 0, failed: 1, misused: 2 };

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

type Request = 'help' | { readonly out: string; readonly largest?: boolean };

function readRequest(args: string[]): Request {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const { out, largest, help } = values;
  const [command, ...extra] = positionals;
  if (help) return 'help';
  if (positionals.length === 0) throw new Error('Name a command.');
  if (command !== 'tables') throw new Error(`There is no command ${quote(command)}.`);
  if (!out) throw new Error('Say where to write the tables with --out DIR.');
  if (extra.length > 0) throw new Error(`${quote(extra[0])} was not expected.`);
  return { out, largest };
}

/** Runs the package's command, and resolves with its exit code. */
export async function runCommand(
  args: string[],
  supply: Supply,
  { stdout, stderr }: { readonly stdout: Output; readonly stderr: Output },
): Promise<number> {
  let request: Request | undefined;
  try {
    request = readRequest(args);
    if (request === 'help') {
      stdout.write(HELP);
      return EXIT.done;
    }
    const tiers = request.largest ? supply.tiers : supply.tiers.slice(0, USUAL_TIERS);
    await writeTables(request.out, { ...supply, tiers }, stderr);
    stdout.write(
      `The tables are in ${request.out}. Serve that folder, and name it in tables-url.\n`,
    );
    return EXIT.done;
  } catch (error) {
    const problem = request
      ? `The tables could not be written. ${messageOf(error)}\n`
      : `${messageOf(error)}\n\n${HELP}`;
    stderr.write(`n-cube: ${problem}`);
    return request ? EXIT.failed : EXIT.misused;
  }
}
