/** A command's flags, each a library option in kebab case, and the help that lists them. */

import { parseArgs } from 'node:util';
import { messageOf } from '../../core/errors.js';

export interface Flag {
  /** What its value is called in the help. A flag without one is a switch. */
  readonly value?: string;
  readonly short?: string;
  readonly help: string;
}

/** By the option's name, in camel case. */
export type Flags = Readonly<Record<string, Flag>>;

/** Values stay text: the library reads and checks them, as it does attributes. */
export type FlagValues<Own extends Flags> = {
  readonly [Name in keyof Own]?: Own[Name] extends { value: string } ? string : boolean;
};

/** The command was called wrongly. */
export class UsageError extends Error {}

export const HELP_FLAG = { help: { short: 'h', help: 'Show this text' } } satisfies Flags;

function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function parseFlags<Own extends Flags>(
  args: readonly string[],
  flags: Own,
): { values: FlagValues<Own>; operands: string[] } {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, short }]) => [
      kebabCase(name),
      { type: value ? ('string' as const) : ('boolean' as const), ...(short && { short }) },
    ]),
  );
  try {
    const parsed = parseArgs({ args: [...args], options, allowPositionals: true });
    const given = Object.keys(flags).filter((name) => kebabCase(name) in parsed.values);
    const values = Object.fromEntries(given.map((name) => [name, parsed.values[kebabCase(name)]]));
    return { values: values as FlagValues<Own>, operands: parsed.positionals };
  } catch (cause) {
    throw new UsageError(messageOf(cause).replace(/ To specify a positional.*/, ''), { cause });
  }
}

/** Rows of two columns. A line break in the second continues it under itself. */
export function columns(rows: readonly (readonly [term: string, meaning: string])[]): string {
  const width = Math.max(...rows.map(([term]) => term.length)) + 2;
  const indent = `\n  ${' '.repeat(width)}`;
  return rows
    .map(([term, meaning]) => `  ${term.padEnd(width)}${meaning.replaceAll('\n', indent)}\n`)
    .join('');
}

export function describeFlags(flags: Flags): string {
  return columns(
    Object.entries(flags).map(([name, { value, short, help }]) => [
      `${short ? `-${short},` : '   '} --${kebabCase(name)}${value ? ` ${value}` : ''}`,
      help,
    ]),
  );
}

/** The values of some flags, as options for the library to check. */
export function pickFlags(values: object, flags: Flags): Record<string, unknown> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => name in flags));
}
