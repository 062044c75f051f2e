import { CubeError, quote } from './errors.js';

export function invalidOption(name: string, value: unknown, expected: string): CubeError {
  return new CubeError('invalid-option', `${name} must be ${expected}, not ${quote(value)}.`);
}

/** One of `choices`; the first is the default. */
export function readChoice<T extends string>(
  name: string,
  value: unknown,
  choices: readonly T[],
): T {
  if (value == null) return choices[0];
  const word = typeof value === 'string' ? value.trim().toLowerCase() : value;
  const choice = choices.find((candidate) => candidate === word);
  if (choice === undefined) throw invalidOption(name, value, `one of ${choices.join(', ')}`);
  return choice;
}

export interface NumberRule {
  readonly expected: string;
  accepts(value: number): boolean;
}

export const POSITIVE: NumberRule = {
  expected: 'a positive number',
  accepts: (value) => value > 0 && value < Infinity,
};

export const NOT_NEGATIVE: NumberRule = { expected: '0 or more', accepts: (value) => value >= 0 };

export function wholeFrom(least: number): NumberRule {
  return {
    expected: `a whole number from ${least}`,
    accepts: (value) => Number.isInteger(value) && value >= least,
  };
}

/** A number, or its text as an attribute gives it. `undefined` when it is left out. */
export function readNumber(name: string, value: unknown, rule: NumberRule): number | undefined {
  if (value == null) return undefined;
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  if (typeof number === 'number' && rule.accepts(number)) return number;
  throw invalidOption(name, value, rule.expected);
}
