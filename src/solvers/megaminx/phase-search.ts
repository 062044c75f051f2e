/** The IDA* search within one phase, bounded by that phase's pruning tables. */

import type { CutMove } from '../../puzzles/shared/cut/design.js';
import type { StickerPermutation } from '../../puzzles/shared/cut/pieces.js';
import type { TurnPermutation } from '../shared/sticker-coordinate.js';
import type { LoadedPhase, PruningTable } from './tables.js';

/** A move's number is its face, and then two bits for how far it turns. */
const FACE_SHIFT = 2;
const LAST_OF_FACE = 3;
/** Longer than any phase's solution. */
const MAX_MOVES = 40;
/** A few milliseconds of work. */
const NODES_PER_PAUSE = 50_000;

/** Where a search starts: two coordinates for each pruning table, and the greatest lower bound. */
export interface SearchStart {
  readonly values: readonly number[];
  readonly bound: number;
}

function commute(a: TurnPermutation, b: TurnPermutation): boolean {
  return a.every((place, sticker) => b[place] === a[b[sticker]]);
}

/** One depth-first pass of IDA* over a phase. It keeps its own stack, so that it can pause. */
export class PhaseSearch {
  readonly #tables: readonly PruningTable[];
  readonly #moves: LoadedPhase['moves'];
  /** For each face, a bit for each face that may come next. */
  readonly #nextFaces: readonly number[];
  /** The coordinates after each number of moves: two for each pruning table. */
  readonly #stateStack: Uint16Array;
  /** The move being tried at each depth. */
  readonly #path = new Int32Array(MAX_MOVES);
  #length = 0;
  #depth = -1;

  constructor({ generators, moves, tables }: LoadedPhase) {
    this.#tables = tables;
    this.#moves = moves;
    this.#stateStack = new Uint16Array((MAX_MOVES + 1) * tables.length * 2);
    // Faces that commute come in one order only. A face commutes with itself.
    this.#nextFaces = generators.map((last, lastFace) =>
      generators.reduce((bits, generator, face) => {
        const isRedundant = face <= lastFace && commute(last, generator);
        return isRedundant ? bits : bits | (1 << face);
      }, 0),
    );
  }

  startOf(permutation: StickerPermutation): SearchStart {
    const values: number[] = [];
    let bound = 0;
    for (const { first, second, distances } of this.#tables) {
      const [row, column] = [first.valueOf(permutation), second.valueOf(permutation)];
      values.push(row, column);
      bound = Math.max(bound, distances[row * second.size + column]);
    }
    return { values, bound };
  }

  /** Yields each solution of exactly this length, and `undefined` whenever it is time to pause. */
  *solutions({ values, bound }: SearchStart, length: number): Generator<CutMove[] | undefined> {
    if (length < bound) return;
    if (bound === 0) {
      if (length === 0) yield [];
      return;
    }
    this.#stateStack.set(values);
    this.#length = length;
    this.#depth = 0;
    this.#path[0] = -1;
    while (this.#depth >= 0) {
      yield this.#run() ? this.#movesOnPath() : undefined;
    }
  }

  /** Searches on to the next solution, pause or end. True for a solution. */
  #run(): boolean {
    const path = this.#path;
    const moveCount = this.#moves.length;
    let depth = this.#depth;
    let isSolved = false;
    for (let nodes = 0; nodes < NODES_PER_PAUSE && depth >= 0 && !isSolved; nodes++) {
      const move = ++path[depth];
      if (move >= moveCount) {
        depth--;
      } else if (depth > 0 && !this.#mayFollow(path[depth - 1], move)) {
        path[depth] |= LAST_OF_FACE;
      } else {
        const remaining = this.#length - depth - 1;
        const needed = this.#advance(depth, move, remaining);
        // The face's other moves are one move from this one, so they lower the bound by at most 1:
        // skip them too.
        if (needed > remaining + 1) path[depth] |= LAST_OF_FACE;
        else if (needed === 0) isSolved = remaining === 0;
        else if (needed <= remaining) path[++depth] = -1;
      }
    }
    this.#depth = depth;
    return isSolved;
  }

  #movesOnPath(): CutMove[] {
    return [...this.#path.subarray(0, this.#length)].flatMap((move) => this.#moves[move]);
  }

  #mayFollow(last: number, move: number): boolean {
    return ((this.#nextFaces[last >> FACE_SHIFT] >> (move >> FACE_SHIFT)) & 1) === 1;
  }

  /** Makes a move, and returns the new lower bound, or the first that exceeds `remaining`. */
  #advance(depth: number, move: number, remaining: number): number {
    const tables = this.#tables;
    const stateStack = this.#stateStack;
    const moveCount = this.#moves.length;
    const stride = tables.length * 2;
    let needed = 0;
    for (let index = 0, at = depth * stride; index < tables.length; index++, at += 2) {
      const { first, second, distances } = tables[index];
      const row = first.moves[stateStack[at] * moveCount + move];
      const column = second.moves[stateStack[at + 1] * moveCount + move];
      const distance = distances[row * second.size + column];
      if (distance > remaining) return distance;
      if (distance > needed) needed = distance;
      stateStack[at + stride] = row;
      stateStack[at + stride + 1] = column;
    }
    return needed;
  }
}
