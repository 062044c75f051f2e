import type { CubeWarning } from './errors.js';

export const DIALECTS = ['sign', 'slice', 'wca', 'blind', 'sheet'] as const;
/**
 * `sign`: `r` is wide. `slice`: `r` is the inner slice. `wca`: only what the WCA allows. `blind`:
 * commutator sheets. `sheet`: the Skewb's and the Pyraminx's algorithm sheets.
 */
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
  /** The text as it was given. */
  readonly source: string;
  /** Before reading starts, it may be replaced by text of the same length. */
  text: string;
  readonly dialect: Dialect;
  /** True for text before a colon that is read only to see whether it is moves, or a label. */
  readonly isHeading: boolean;
  offset: number;
  /** Matches a sticky pattern at the cursor, and moves past it. */
  take(pattern: RegExp): RegExpExecArray | null;
  /** Where the text from `start` to the cursor lies in `source`. */
  spanFrom(start: number): { readonly start: number; readonly end: number };
  /** Throws `invalid-move` for the text from `start` to the cursor, which the message leads with. */
  fail(start: number, problem: string, suggestion: string): never;
  /** Warns about the text from `start` to the cursor. */
  warn(start: number, code: string, problem: string, suggestion: string): void;
}

/**
 * Reads the move at the cursor, or the list of moves that a shorthand such as `Rs` stands for.
 * If there is neither, it gives `undefined` and leaves the cursor.
 */
export type ReadMove<Move> = () => Move | readonly Move[] | undefined;

/** A warning about one step of an algorithm. `problem` follows the step's text in a sentence. */
export interface StepWarning {
  readonly step: number;
  readonly code: string;
  readonly problem: string;
  readonly suggestion: string;
}

/** How one puzzle's moves are spelled and combined. Groups and comments are the grammar's job. */
export interface MoveSyntax<Move = unknown> {
  /** A few moves, to show someone whose text was refused. */
  readonly example: string;
  /** Starts on one text. It is asked before the grammar, so a move may start with a bracket. */
  reader(scanner: Scanner): ReadMove<Move>;
  /** Looks at what the moves do for a sign that they were misread. `textOf` gives a step's text. */
  review?(moves: readonly Move[], textOf: (step: number) => string): StepWarning | undefined;
  /** The move with no space in it, by default in `sign`. `sign` and `slice` read it back. */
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
