import type { PuzzleKit } from '../../core/puzzle.js';
import { matchesGoal } from '../shared/goal.js';
import { Cube as CubeClass, cubeModel, installMatcher } from './cube.js';
import { cubeEditor } from './editor.js';
import { extraFormats } from './extra-formats.js';
import { readCube } from './formats/read.js';
import { stickersOfPieces, type PieceInput } from './from-pieces.js';
import { fullReader } from './full-reader.js';
import { installFullReader } from './readers.js';

// The readers are attached here, so that a page that only shows a cube need not load them.
installFullReader(fullReader);
installMatcher({ matchesGoal });

/**
 * An immutable N×N×N cube.
 *
 * @example
 * Cube.solved(4).apply("Rw U Rw'").isSolved; // false
 */
export const Cube = Object.assign(CubeClass, {
  /**
   * Reads a cube from text in any state format, or throws `invalid-state`. It need not be solvable.
   *
   * @example
   * Cube.from('UUUU RRRR FFFF DDDD LLLL BBBB').size; // 2
   */
  from: readCube,
  /**
   * Builds a cube from its visible pieces, in any order, or throws `invalid-state`.
   *
   * @example
   * Cube.fromPieces(Cube.solved(3).pieces()).isSolved; // true
   */
  fromPieces: (pieces: readonly PieceInput[]): CubeClass => new CubeClass(stickersOfPieces(pieces)),
});
export type Cube = CubeClass;

export const kit: PuzzleKit = {
  model: cubeModel,
  read: readCube,
  editor: cubeEditor,
  extraFormats,
};
