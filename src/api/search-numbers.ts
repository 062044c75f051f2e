import { NOT_NEGATIVE, POSITIVE, readNumber, wholeFrom } from '../core/options.js';

const RULES = {
  timeMs: NOT_NEGATIVE,
  maxLength: wholeFrom(0),
  maxMemory: POSITIVE,
  workers: wholeFrom(1),
  count: wholeFrom(1),
  index: wholeFrom(0),
  length: wholeFrom(0),
};

type Name = keyof typeof RULES;

/** The numeric options of `solve` and `scramble`, checked. */
export function readSearchNumbers(
  options: Partial<Record<Name, unknown>>,
): Partial<Record<Name, number>> {
  const names = Object.keys(RULES) as Name[];
  return Object.fromEntries(
    names.map((name) => [name, readNumber(name, options[name], RULES[name])]),
  );
}
