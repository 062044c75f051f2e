import type { Shape } from '../geometry/shape.js';
import { CubeError } from './errors.js';
import type { GoalRules, MatchOptions } from './goal.js';
import type { MoveSyntax, NotationOptions } from './syntax.js';

/** A global symbol, so that a position made by one copy of the library works with another. */
export const MODEL: unique symbol = Symbol.for('n-cube.model');

/** An immutable state of some puzzle. It need not be solvable. */
export interface Position {
  readonly [MODEL]: Model;
  /** Solved in any orientation counts. */
  readonly isSolved: boolean;
  apply(moves: string, options?: NotationOptions): Position;
  /** Whether it meets a goal: a stage's name, or a list of pieces. */
  matches(goal: string, options?: MatchOptions): boolean;
  /** Throws an `unsolvable` error unless moves can solve it. */
  validate(): void;
  /** Its state text. */
  toString(): string;
}

export interface StateOptions {
  /** The order in which the text lists a cube's faces. */
  readonly faceOrder?: string | null;
}

/** One value for each sticker: a colour, an identity or a mark. */
export type StickerArray = Uint8Array | Uint16Array | Uint32Array;

/** How one puzzle of one size works. Nothing here assumes faces, axes or quarter turns. */
export interface Model<P extends Position = Position, Move = unknown> {
  readonly id: string;
  /** Set for puzzles that come in sizes. */
  readonly size?: number;
  /** What people call it: “3×3×3 cube”. */
  readonly name: string;
  readonly syntax: MoveSyntax<Move>;
  readonly shape: Shape<P, Move>;
  /** Set where pieces have names. It needs `carry`, and the shape's `homes`. */
  readonly goals?: GoalRules<Move>;
  solved(): P;
  /** Throws `BlockedMove` at a move that the mechanism does not allow there. */
  play(position: P, moves: readonly Move[]): P;
  /**
   * Permutes any per-sticker array in place, as the moves would carry the stickers. Left out
   * where stickers keep their numbers and the shape moves them by their pieces' poses.
   */
  carry?(values: StickerArray, moves: readonly Move[]): void;
  /**
   * The whole-puzzle rotation that most pieces undergo in `moves`. Played before their inverse, it
   * shows the case that they solve upright.
   */
  uprightRotation?(moves: readonly Move[]): readonly Move[];
}

/** What a puzzle's folder exports. */
export interface PuzzleKit {
  model(size?: number): Model;
  /** Reads state text, or throws `invalid-state`. The text decides the size. */
  read(text: string, options?: StateOptions): Position;
  readonly editor?: Editor;
  readonly extraFormats?: ExtraFormats;
  /** Keys for the moves that the cube's keys do not make. The `keymap` input is laid over them. */
  readonly keymap?: Readonly<Record<string, string>>;
}

/** Pieces that can take each other's places. */
export interface Orbit {
  /** The stickers of each place, clockwise. */
  readonly slots: readonly (readonly number[])[];
  /** The colours of each piece, clockwise. */
  readonly pieces: readonly (readonly number[])[];
  /** Set where a piece fits a place only one way round, as a big cube's wings do. */
  readonly isOriented?: boolean;
}

/** What it takes to paint a puzzle's stickers. */
export interface Editor<P extends Position = Position> {
  paint(position: P, sticker: number, color: number): P;
  /** Every sticker blank, but for those that say how to hold the puzzle. */
  cleared(position: P): P;
  /** The stickers that cannot be right, however the blanks are filled. */
  faults(position: P): readonly number[];
  /** The corners come first. A cube's centres are left out. */
  orbits(position: P): readonly Orbit[];
  /**
   * Renames the colours to those of the scheme that suits the pieces best, and goes on showing
   * each in its one of `swatches`. If the usual scheme is as good, it gives the same position.
   */
  inOwnScheme(position: P, swatches: readonly number[]): P;
  /** State text that keeps the colours that were typed. */
  write(position: P): string;
}

/** The formats that a puzzle has beyond those that all share. */
export interface ExtraFormats<P extends Position = Position, Move = unknown> {
  readonly formats: readonly string[];
  /** `moves` are the scramble and the timeline; the first `done` of them led to `position`. */
  write(format: string, position: P, moves: readonly Move[], done: number): string;
  /** If state text also holds the moves that led to its position: the state before, and those. */
  readHistory(text: string, position: P): { state: string; alg: string } | undefined;
}

/** A move that jams. The caller that has the text converts it to an `invalid-move` with an offset. */
export class BlockedMove extends Error {
  constructor(
    /** The move's index in the list being played. */
    readonly step: number,
    /** Follows the move's text in a sentence: “jams in the top layer”. */
    problem: string,
    readonly suggestion: string,
  ) {
    super(problem);
  }
}

export function modelOf(position: Position): Model {
  const model = (position as Partial<Position> | null | undefined)?.[MODEL];
  if (model) return model;
  throw new CubeError('invalid-option', 'Expected a position, such as Cube.from(text) gives.');
}
