import type { PuzzleKit } from '../../core/puzzle.js';
import { Cube as CubeClass, cubeModel } from './cube.js';
import { cubeEditor } from './editor.js';
import { cubeFormats } from './extra-formats.js';
import { readCube } from './formats/read.js';
import { stickersOfPieces, type PieceInput } from './pieces.js';

/** The readers join the class here, so that a page that only shows a cube need not load them. */
export const Cube = Object.assign(CubeClass, {
  from: readCube,
  fromPieces: (pieces: readonly PieceInput[]): CubeClass => new CubeClass(stickersOfPieces(pieces)),
});
export type Cube = CubeClass;

export const kit: PuzzleKit = {
  model: cubeModel,
  read: readCube,
  editor: cubeEditor,
  extraFormats: cubeFormats,
};
