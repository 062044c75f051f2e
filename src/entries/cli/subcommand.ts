import { describeFlags, HELP_FLAG, parseFlags, type Flags, type FlagValues } from './flags.js';
import type { Output } from './progress-bar.js';

export const EXIT_CODES = { done: 0, failed: 1, usageError: 2 };

/** The streams of `process`. */
export interface Streams {
  readonly stdin: AsyncIterable<Uint8Array> & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
}

export interface Subcommand {
  readonly summary: string;
  /** Resolves with the exit code. */
  run(args: readonly string[], streams: Streams): Promise<number>;
}

interface Definition<Own extends Flags> {
  readonly summary: string;
  readonly usage: string;
  readonly description: string;
  readonly flags: Own;
  readonly run: (values: FlagValues<Own>, operands: string[], streams: Streams) => Promise<number>;
}

/** Gives a command its parsing and its `--help`. */
export function defineSubcommand<Own extends Flags>(definition: Definition<Own>): Subcommand {
  const { summary, usage, description, run } = definition;
  const flags = { ...definition.flags, ...HELP_FLAG };
  return {
    summary,
    async run(args, streams) {
      const { values, operands } = parseFlags(args, flags);
      if (!values.help) return run(values, operands, streams);
      streams.stdout.write(
        `Usage: n-cube ${usage}\n\n${description}\n\nOptions:\n${describeFlags(flags)}`,
      );
      return EXIT_CODES.done;
    },
  };
}
