export { loadPuzzle, type Puzzle } from '../api/load-puzzle.js';
export type { PuzzleId } from '../registry/puzzles.js';
export { CubeError } from '../core/errors.js';
export type { CubeWarning, ErrorCode, UnsolvableReason } from '../core/errors.js';
export type { Position, StateOptions } from '../core/puzzle.js';
export type { NotationOptions } from '../core/syntax.js';
export type { LayerTurn } from '../puzzles/cube/cube.js';
export { Cube } from '../puzzles/cube/index.js';
export type { CubePiece } from '../puzzles/cube/pieces.js';
