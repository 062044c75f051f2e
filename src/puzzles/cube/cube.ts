import { CubeError } from '../../core/errors.js';
import type { MatchOptions } from '../../core/goal.js';
import { invalidOption } from '../../core/options.js';
import { MODEL, type Model, type Position } from '../../core/puzzle.js';
import type { NotationOptions } from '../../core/syntax.js';
import { applyText } from '../../notation/algorithm.js';
import type { matchesGoal } from '../shared/goal.js';
import { writeFacelets } from './formats/facelets.js';
import { writeCube, type CubeFormat } from './formats/write.js';
import { blockOfLayer, moveOf, type CubeMove } from './move.js';
import { isSolvedCube } from './orientations.js';
import { piecesOf, type CubePiece } from './pieces.js';
import { cubeShape } from './shape.js';
import { checkSize, sizeOfStickers } from './size.js';
import { cubeGoals } from './stages.js';
import { cubeSyntax } from './syntax.js';
import { carryStickers, solvedStickers } from './turning.js';
import { uprightRotation } from './upright-rotation.js';
import { validateStickers } from './validate.js';

const AXIS_NAMES = ['x', 'y', 'z'] as const;

export interface LayerTurn {
  readonly axis: (typeof AXIS_NAMES)[number];
  /** From −⌊N/2⌋ to ⌊N/2⌋; an even cube has no 0. */
  readonly layer: number;
  /** Quarter turns, anticlockwise seen from the positive axis. 1 if left out. */
  readonly amount?: number;
}

let matcher: typeof matchesGoal | undefined;

/** @internal The library does this at once, and the element after its first picture. */
export function installMatcher(module: { matchesGoal: typeof matchesGoal }): true {
  matcher = module.matchesGoal;
  return true;
}

/** An immutable N×N×N cube. */
export class Cube implements Position {
  readonly size: number;
  /** @internal Each sticker's colour, as the face where it belongs. Never changed. */
  readonly stickers: Uint8Array;
  /** @internal Where colours were typed: the swatch that each face's colour was typed as. */
  readonly scheme: readonly number[] | undefined;

  #isSolved: boolean | undefined;

  /** @internal Takes ownership of `stickers`. */
  constructor(stickers: Uint8Array, scheme?: readonly number[]) {
    this.size = checkSize(sizeOfStickers(stickers));
    this.stickers = stickers;
    this.scheme = scheme;
    Object.freeze(this);
  }

  /**
   * A solved cube of a size from 2 to 1000, by default 3.
   *
   * @example
   * Cube.solved(4).size; // 4
   */
  static solved(size?: number): Cube {
    return new Cube(solvedStickers(checkSize(size)));
  }

  get [MODEL](): Model {
    return cubeModel(this.size);
  }

  /**
   * Whether it is solved, in any orientation.
   *
   * @example
   * Cube.solved().apply('x y').isSolved; // true
   */
  get isSolved(): boolean {
    return (this.#isSolved ??= isSolvedCube(this.stickers));
  }

  /**
   * Whether it meets a goal: a stage's name, or a list of pieces.
   *
   * @example
   * Cube.solved().apply("R U R'").matches('cross'); // true
   */
  matches(goal: string, options?: MatchOptions): boolean {
    if (matcher) return matcher(this, goal, options);
    throw new CubeError('unsupported', 'Await the element’s ready first.', { reason: 'load' });
  }

  /**
   * The cube after these moves. Throws `invalid-move` for text that it cannot read.
   *
   * @example
   * Cube.solved().apply("(R U R' U')6").isSolved; // true
   */
  apply(moves: string, options?: NotationOptions): Cube {
    return applyText(cubeModel(this.size), this, moves, options);
  }

  /**
   * The cube after a turn of one layer.
   *
   * @example
   * Cube.solved(3).turn({ axis: 'x', layer: 1, amount: -1 }); // the same as apply('R')
   */
  turn({ axis, layer, amount = 1 }: LayerTurn): Cube {
    if (!Number.isInteger(amount)) throw invalidOption('amount', amount, 'a whole number');
    const axisIndex = AXIS_NAMES.indexOf(axis);
    if (axisIndex < 0) throw invalidOption('axis', axis, 'x, y or z');
    const block = blockOfLayer(this.size, axisIndex, layer, amount % 4);
    if (!block) throw invalidOption('layer', layer, `a layer of a ${this.size}x${this.size}`);
    return playMoves(this, [moveOf(this.size, block)]);
  }

  /**
   * The visible pieces, each with its position and its colour along each axis.
   *
   * @example
   * Cube.solved(3).pieces().filter(({ kind }) => kind === 'corner').length; // 8
   */
  pieces(): CubePiece[] {
    return piecesOf(this.stickers, this.size);
  }

  /**
   * Throws `unsolvable`, with a `reason` and the `stickers` at fault, unless moves can solve it.
   *
   * @example
   * Cube.from('?UUU RRRR FFFF DDDD LLLL BBBB').validate(); // throws, with the reason 'blank'
   */
  validate(): void {
    validateStickers(this.stickers, this.size);
  }

  /**
   * The state as `facelets` (the default), `net`, `vectors` or `c3cube`.
   *
   * @example
   * console.log(Cube.solved().apply('R').format('net'));
   */
  format(format?: CubeFormat): string {
    return writeCube(this, format);
  }

  /**
   * 6·N² letters: the faces U R F D L B, each row by row.
   *
   * @example
   * String(Cube.solved(2)); // 'UUUURRRRFFFFDDDDLLLLBBBB'
   */
  toString(): string {
    return writeFacelets(this.stickers);
  }

  /**
   * The same text as `toString()`, which `Cube.from` reads back.
   *
   * @example
   * JSON.stringify(Cube.solved(2)); // '"UUUURRRRFFFFDDDDLLLLBBBB"'
   */
  toJSON(): string {
    return this.toString();
  }
}

/** @internal */
export function playMoves(cube: Cube, moves: readonly CubeMove[]): Cube {
  if (moves.length === 0) return cube;
  const stickers = cube.stickers.slice();
  carryStickers(stickers, cube.size, moves);
  return new Cube(stickers, cube.scheme);
}

const models = new Map<number, Model<Cube, CubeMove>>();

/** @internal One model for each size, so that views can cache by it. */
export function cubeModel(requestedSize?: number): Model<Cube, CubeMove> {
  const size = checkSize(requestedSize);
  const model = models.get(size) ?? {
    id: 'cube',
    size,
    name: `${size}×${size}×${size} cube`,
    syntax: cubeSyntax(size),
    shape: cubeShape(size),
    goals: cubeGoals(size),
    solved: () => Cube.solved(size),
    play: playMoves,
    carry: (values, moves) => carryStickers(values, size, moves),
    uprightRotation: (moves) => uprightRotation(size, moves),
  };
  models.set(size, model);
  return model;
}
