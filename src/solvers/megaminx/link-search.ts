import type { CutMove } from '../../puzzles/shared/cut/design.js';
import type { Whereabouts } from '../../puzzles/shared/cut/pieces.js';
import type { Step } from '../shared/tracker.js';
import type { LoadedLink, PairTable } from './tables.js';

/** A move's number is its face, and then two bits for how far it turns. */
const FACE_SHIFT = 2;
const LAST_OF_FACE = 3;
/** Longer than any link's solution. */
const MOST_MOVES = 40;
/** Few enough for a few milliseconds. */
const TRIES_PER_PAUSE = 50_000;

/** Where a search starts: two values for each table, and the most moves that any table needs. */
export interface Start {
  readonly values: readonly number[];
  readonly bound: number;
}

function commute(a: Step, b: Step): boolean {
  return a.every((place, sticker) => b[place] === a[b[sticker]]);
}

/** One depth-first pass of IDA* over a link. It keeps its own stack, so that it can pause. */
export class LinkSearch {
  readonly #tables: readonly PairTable[];
  readonly #moves: LoadedLink['moves'];
  /** For each face, a bit for each face that may come next. */
  readonly #followers: readonly number[];
  /** The values after each number of moves: two for each table. */
  readonly #trail: Uint16Array;
  /** The move being tried at each depth. */
  readonly #path = new Int32Array(MOST_MOVES);
  #length = 0;
  #depth = -1;

  constructor({ steps, moves, tables }: LoadedLink) {
    this.#tables = tables;
    this.#moves = moves;
    this.#trail = new Uint16Array((MOST_MOVES + 1) * tables.length * 2);
    // Faces that commute come in one order only. A face commutes with itself.
    this.#followers = steps.map((last, lastFace) =>
      steps.reduce((bits, step, face) => {
        const isBarred = face <= lastFace && commute(last, step);
        return isBarred ? bits : bits | (1 << face);
      }, 0),
    );
  }

  startOf(whereabouts: Whereabouts): Start {
    const values: number[] = [];
    let bound = 0;
    for (const { first, second, distances } of this.#tables) {
      const [row, column] = [first.valueOf(whereabouts), second.valueOf(whereabouts)];
      values.push(row, column);
      bound = Math.max(bound, distances[row * second.size + column]);
    }
    return { values, bound };
  }

  /** Yields each solution of just this length, and `undefined` whenever it is time to pause. */
  *solutions({ values, bound }: Start, length: number): Generator<CutMove[] | undefined> {
    if (length < bound) return;
    if (bound === 0) {
      if (length === 0) yield [];
      return;
    }
    this.#trail.set(values);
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
    for (let tries = 0; tries < TRIES_PER_PAUSE && depth >= 0 && !isSolved; tries++) {
      const move = ++path[depth];
      if (move >= moveCount) {
        depth--;
      } else if (depth > 0 && !this.#mayFollow(path[depth - 1], move)) {
        path[depth] |= LAST_OF_FACE;
      } else {
        const left = this.#length - depth - 1;
        const needed = this.#advance(depth, move, left);
        // A face's other moves are one move from this one, so they need at least one fewer.
        if (needed > left + 1) path[depth] |= LAST_OF_FACE;
        else if (needed === 0) isSolved = left === 0;
        else if (needed <= left) path[++depth] = -1;
      }
    }
    this.#depth = depth;
    return isSolved;
  }

  #movesOnPath(): CutMove[] {
    return [...this.#path.subarray(0, this.#length)].flatMap((move) => this.#moves[move]);
  }

  #mayFollow(last: number, move: number): boolean {
    return ((this.#followers[last >> FACE_SHIFT] >> (move >> FACE_SHIFT)) & 1) === 1;
  }

  /** Makes a move, and gives how many more are needed. It stops once that is more than `left`. */
  #advance(depth: number, move: number, left: number): number {
    const tables = this.#tables;
    const trail = this.#trail;
    const moveCount = this.#moves.length;
    const stride = tables.length * 2;
    let needed = 0;
    for (let index = 0, at = depth * stride; index < tables.length; index++, at += 2) {
      const { first, second, distances } = tables[index];
      const row = first.moves[trail[at] * moveCount + move];
      const column = second.moves[trail[at + 1] * moveCount + move];
      const distance = distances[row * second.size + column];
      if (distance > left) return distance;
      if (distance > needed) needed = distance;
      trail[at + stride] = row;
      trail[at + stride + 1] = column;
    }
    return needed;
  }
}
