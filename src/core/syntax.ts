import type { CubeWarning } from './errors.js';

export const DIALECTS = ['sign', 'slice', 'wca'] as const;
/** `sign`: `r` is wide. `slice`: `r` is the inner slice. `wca`: only what the WCA allows. */
export type Dialect = (typeof DIALECTS)[number];

export const SPELLINGS = ['sign', 'common'] as const;
/** How moves are written out. A 3x3's `2L` in `sign` is `M` in `common`. */
export type Spelling = (typeof SPELLINGS)[number];

export interface NotationOptions {
  readonly notation?: Dialect | null;
  readonly onWarning?: (warning: CubeWarning) => void;
}

/**
 * A cursor over move text that has been normalised: primes are `'`, dashes are `-`, letters and
 * digits are ASCII, and invisible characters are gone. What it reports refers to the original.
 */
export interface Scanner {
  readonly text: string;
  readonly dialect: Dialect;
  offset: number;
  /** Matches a sticky pattern at the cursor, and moves past it. */
  take(pattern: RegExp): RegExpExecArray | null;
  /** Throws `invalid-move` for the text from `start` to the cursor, which the message leads with. */
  fail(start: number, problem: string, suggestion: string): never;
  /** Warns about the text from `start` to the cursor. */
  warn(start: number, code: string, problem: string, suggestion: string): void;
}

/** How one puzzle's moves are spelled and combined. Groups and comments are the grammar's job. */
export interface MoveSyntax<Move = unknown> {
  /** A few moves, to show someone whose text was refused. */
  readonly example: string;
  /** Letters that are each a move of their own, even with no space between them. */
  readonly soloLetters?: string;
  /**
   * Starts on one text. The function returned reads the move at the cursor, or gives `undefined`
   * and leaves the cursor. It is asked before the grammar, so a move may start with a bracket.
   */
  reader(scanner: Scanner): () => Move | undefined;
  /** The move with no space in it, by default in `sign`. Every dialect but `wca` reads it back. */
  write(move: Move, spelling?: Spelling): string;
  invert(move: Move): Move;
  /** Whether the two have the same effect in either order. */
  commutes(first: Move, second: Move): boolean;
  /** The pair as one move, or as none if it cancels; `undefined` if it does not combine. */
  merge(first: Move, second: Move): readonly Move[] | undefined;
  /** Whether it leaves everything as it was, like `R4`. */
  isIdle(move: Move): boolean;
  /** Whether it only turns the whole puzzle in the hand. */
  isRotation(move: Move): boolean;
  /** The stickers that it carries round, where that can be many. */
  work?(move: Move): number;
}
