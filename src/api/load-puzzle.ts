import { CubeError } from '../core/errors.js';
import { readChoice } from '../core/options.js';
import { modelOf, type Position, type StateOptions } from '../core/puzzle.js';
import { SPELLINGS, type NotationOptions, type Spelling } from '../core/syntax.js';
import { warnOfUnknownOptions } from '../core/unknown-options.js';
import { readAlgorithm } from '../notation/algorithm.js';
import { invertAll, simplifyAll, writeAll } from '../notation/moves.js';
import { loadKit, readPuzzleId, type PuzzleId } from '../registry/puzzles.js';
import { mirrorMoves } from './mirror.js';
import { countMoves, readMetric, type CountMetric } from './move-count.js';

/** One puzzle of one size. Its move functions return moves in its `spelling`, one space apart. */
export interface Puzzle {
  readonly id: PuzzleId;
  /** Set for cubes. */
  readonly size: number | undefined;
  solved(): Position;
  /** Reads state text, or throws `invalid-state`. */
  from(text: string, options?: StateOptions): Position;
  /** The moves that undo these. */
  invert(moves: string, options?: NotationOptions): string;
  /** Merges and cancels moves. */
  simplify(moves: string, options?: NotationOptions): string;
  /** Writes out repeats, commutators and conjugates, and drops comments. */
  expand(moves: string, options?: NotationOptions): string;
  /** The moves as seen in a mirror that lies in the plane of `M` (the default), `E` or `S`. */
  mirror(moves: string, plane?: 'M' | 'E' | 'S' | null, options?: NotationOptions): string;
  /** How many moves these count as: by default face turns, or a Square-1's slashes. */
  count(moves: string, metric?: CountMetric | null, options?: NotationOptions): number;
  /** Each step of the cursor, with the part of the text that it comes from. */
  parse(moves: string, options?: NotationOptions): ParsedMove[];
}

interface ParsedMove {
  readonly move: string;
  readonly offset: number;
  readonly length: number;
}

interface PuzzleOptions {
  /** A cube's size; 3 if left out. */
  readonly size?: number;
  /** How moves are written: a 3x3's middle slice is `2L` in `sign`, the default, and `M` in `common`. */
  readonly spelling?: Spelling | null;
}

const OPTION_NAMES: readonly (keyof PuzzleOptions)[] = ['size', 'spelling'];

/**
 * Loads a puzzle's positions and notation, by default a 3x3's.
 *
 * @example
 * const cube = await loadPuzzle('cube', { size: 3, spelling: 'common' });
 * cube.invert('R M'); // "M' R'"
 */
export async function loadPuzzle(id?: PuzzleId, options: PuzzleOptions = {}): Promise<Puzzle> {
  warnOfUnknownOptions(options, OPTION_NAMES);
  const { size } = options;
  const spelling = readChoice('spelling', options.spelling, SPELLINGS);
  const puzzleId = readPuzzleId(id);
  const kit = await loadKit(puzzleId);
  const model = kit.model(size);
  const { syntax } = model;
  const read = (text: string, options?: NotationOptions): readonly unknown[] =>
    readAlgorithm(syntax, text, options).moves;
  const write = (moves: readonly unknown[]): string => writeAll(syntax, moves, spelling);
  return {
    id: puzzleId,
    size: model.size,
    solved: () => model.solved(),
    from(text, options) {
      const position = kit.read(text, options);
      const { name } = modelOf(position);
      if (size == null || name === model.name) return position;
      throw new CubeError('invalid-state', `That is the state of a ${name}, not a ${model.name}.`);
    },
    invert: (text, options) => write(invertAll(syntax, read(text, options))),
    simplify: (text, options) => write(simplifyAll(syntax, read(text, options))),
    expand: (text, options) => write(read(text, options)),
    mirror: (text, plane, options) => write(mirrorMoves(model, read(text, options), plane)),
    count: (text, metric, options) =>
      countMoves(model, read(text, options), readMetric(model, metric)),
    parse(text, options) {
      const { moves, leaves } = readAlgorithm(syntax, text, options);
      return leaves.map(({ start, end }, at) => ({
        move: syntax.write(moves[at], spelling),
        offset: start,
        length: end - start,
      }));
    },
  };
}
