import { CubeError, messageOf, quote } from '../../core/errors.js';
import { columns, UsageError } from './flags.js';
import { scrambleCommand } from './scramble-command.js';
import { solveCommand } from './solve-command.js';
import { EXIT_CODES, type Streams, type Subcommand } from './subcommand.js';
import { svgCommand } from './svg-command.js';
import { tablesCommand } from './tables-command.js';
import type { TableSources } from './write-tables.js';

function helpFor(commands: ReadonlyMap<string, Subcommand>): string {
  return `Usage: n-cube tables|solve|scramble|svg [OPTION]...

Commands:
${columns([...commands].map(([name, { summary }]) => [name, summary]))}
Each has its own --help. For example:

  n-cube scramble --event 333 --count 5 | n-cube solve
`;
}

function isUsageError(error: unknown): boolean {
  return (
    error instanceof UsageError || (error instanceof CubeError && error.code === 'invalid-option')
  );
}

/** Runs the package's command, and resolves with its exit code. */
export async function runCommand(
  args: readonly string[],
  sources: TableSources,
  streams: Streams,
): Promise<number> {
  const commands = new Map([
    ['solve', solveCommand],
    ['scramble', scrambleCommand],
    ['svg', svgCommand],
    ['tables', tablesCommand(sources)],
  ]);
  // The command's name may follow its flags.
  const at = args.findIndex((arg) => commands.has(arg));
  const command = commands.get(args[at]);
  try {
    if (command) return await command.run([...args.slice(0, at), ...args.slice(at + 1)], streams);
    if (args.length === 0) throw new UsageError('Name a command.');
    if (!args.some((arg) => ['-h', '--help', 'help'].includes(arg))) {
      throw new UsageError(`There is no command ${quote(args[0])}.`);
    }
    streams.stdout.write(helpFor(commands));
    return EXIT_CODES.done;
  } catch (error) {
    streams.stderr.write(`n-cube: ${messageOf(error)}\n`);
    if (!isUsageError(error)) return EXIT_CODES.failed;
    streams.stderr.write(command ? `See n-cube ${args[at]} --help.\n` : `\n${helpFor(commands)}`);
    return EXIT_CODES.usageError;
  }
}
