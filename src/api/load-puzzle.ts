import { CubeError } from '../core/errors.js';
import { modelOf, type Position, type StateOptions } from '../core/puzzle.js';
import type { NotationOptions } from '../core/syntax.js';
import { readAlgorithm } from '../notation/algorithm.js';
import { invertAll, simplifyAll, writeAll } from '../notation/moves.js';
import { loadKit, readPuzzleId, type PuzzleId } from '../registry/puzzles.js';

/** One puzzle of one size. Its move functions return standard spellings, one space apart. */
export interface Puzzle {
  readonly id: PuzzleId;
  /** Set for cubes. */
  readonly size: number | undefined;
  solved(): Position;
  from(text: string, options?: StateOptions): Position;
  invert(moves: string, options?: NotationOptions): string;
  /** Merges and cancels moves. */
  simplify(moves: string, options?: NotationOptions): string;
  /** Writes out repeats, commutators and conjugates, and drops comments. */
  expand(moves: string, options?: NotationOptions): string;
}

export async function loadPuzzle(id?: PuzzleId, { size }: { size?: number } = {}): Promise<Puzzle> {
  const puzzleId = readPuzzleId(id);
  const kit = await loadKit(puzzleId);
  const model = kit.model(size);
  const { syntax } = model;
  const read = (text: string, options?: NotationOptions): readonly unknown[] =>
    readAlgorithm(syntax, text, options).moves;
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
    invert: (text, options) => writeAll(syntax, invertAll(syntax, read(text, options))),
    simplify: (text, options) => writeAll(syntax, simplifyAll(syntax, read(text, options))),
    expand: (text, options) => writeAll(syntax, read(text, options)),
  };
}
