/** Finds the dialect to offer a person whose text was refused, or read with a warning. */

import { CubeError } from '../../core/errors.js';
import type { Dialect, MoveSyntax } from '../../core/syntax.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { writeAll } from '../../notation/moves.js';

/** Of two that fit equally, the first changes less. */
const OFFERED = ['sign', 'slice', 'blind', 'sheet'] as const;
export type OfferedDialect = (typeof OFFERED)[number];

/** Longer text is no algorithm from a sheet, and is not worth reading five times. */
const LONGEST_TEXT = 100_000;

interface Reading {
  readonly moves: string;
  readonly warnings: number;
}

function readingIn(syntax: MoveSyntax, text: string, notation: Dialect): Reading | undefined {
  let warnings = 0;
  try {
    const { moves } = readAlgorithm(syntax, text, { notation, onWarning: () => warnings++ });
    return { moves: writeAll(syntax, moves), warnings };
  } catch (error) {
    if (error instanceof CubeError) return undefined;
    throw error;
  }
}

/** The dialect that gives other moves with the fewest warnings, if it has fewer than this one. */
export function otherReading(
  syntax: MoveSyntax,
  text: string,
  dialect: Dialect,
): OfferedDialect | undefined {
  // A page that allows only the WCA's moves means it.
  if (dialect === 'wca' || text.length > LONGEST_TEXT) return undefined;
  const present = readingIn(syntax, text, dialect);
  let fewest = present?.warnings ?? Infinity;
  let best: OfferedDialect | undefined;
  for (const other of OFFERED) {
    const reading = readingIn(syntax, text, other);
    if (!reading || reading.warnings >= fewest || reading.moves === present?.moves) continue;
    [best, fewest] = [other, reading.warnings];
  }
  return best;
}
