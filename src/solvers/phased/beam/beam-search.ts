/**
 * A beam search from many starts at once. Each level holds the best-scoring states of one total
 * length, and a start joins at the level of the moves that it has already spent.
 */

import { freeBuffer } from '../../../util/free-buffer.js';
import { range } from '../../../util/numbers.js';
import type { Pausable } from '../../shared/pausable.js';
import { mayFollow, type Turn } from '../turns.js';
import type { Problem } from './problem.js';
import { NO_MOVE, SearchGraph } from './search-graph.js';
import { Shortlist } from './shortlist.js';

export interface Start {
  readonly stickers: Uint8Array;
  readonly length: number;
}

export interface Path {
  /** An index into the starts. */
  readonly start: number;
  readonly turns: readonly Turn[];
}

const PARENTS_PER_BATCH = 128;
const BATCHES_PER_PAUSE = 32;
const STARTS_PER_PAUSE = 32;
/** Some of a level's best states have been seen before, so the shortlist is longer than the beam. */
const SHORTLIST_FACTOR = 1.5;
/** How many moves longer than the shortest a solution may be, and still be worth passing on. */
const SLACK = 2;
/** A beam that has not arrived after this many levels is lost. */
const MAX_LEVELS = 30;

export class BeamSearch {
  readonly #problem: Problem;
  readonly #starts: readonly Start[];
  readonly #graph: SearchGraph;
  readonly #shortlist: Shortlist;
  /** Whether a move may follow another, at `previous * moveCount + move`. */
  readonly #successors: Uint8Array;
  readonly #goals: number[] = [];
  /** The nodes of the last level, and the move by which each was first reached. */
  readonly #frontier: Int32Array;
  readonly #lastMoves: Uint8Array;
  #frontierSize = 0;
  #nextStart = 0;
  /** One batch of states, as a column for each part. */
  readonly #columns: Int32Array[];
  readonly #scores: Int32Array;
  readonly #sources: Int32Array;

  /** The starts must be in order of length. */
  constructor(problem: Problem, starts: readonly Start[], width: number) {
    const { turns, parts } = problem;
    this.#problem = problem;
    this.#starts = starts;
    this.#graph = new SearchGraph(parts.length, MAX_LEVELS * width);
    this.#shortlist = new Shortlist(Math.ceil(SHORTLIST_FACTOR * width), parts.length);
    this.#successors = new Uint8Array((NO_MOVE + 1) * turns.length).fill(1);
    this.#successors.set(
      turns.flatMap((last) => turns.map((turn) => Number(mayFollow(last, turn)))),
    );
    this.#frontier = new Int32Array(width);
    this.#lastMoves = new Uint8Array(width);
    const column = (): Int32Array => new Int32Array(PARENTS_PER_BATCH * turns.length);
    this.#columns = range(parts.length).map(column);
    this.#scores = column();
    this.#sources = column();
  }

  /** Up to `wanted` paths to the goal, shortest in total first. None if the beam is lost. Call it once. */
  *run(wanted: number): Pausable<Path[]> {
    const paths: Path[] = [];
    let lastLength = this.#starts[0].length + MAX_LEVELS;
    for (let length = this.#starts[0].length; length <= lastLength; length++) {
      yield* this.#expandFrontier();
      yield* this.#admitStarts(length);
      this.#select(length);
      if (this.#goals.length === 0) continue;
      if (paths.length === 0) lastLength = length + SLACK;
      if (this.#collect(paths, length, wanted)) break;
    }
    this.#graph.release();
    freeBuffer(this.#shortlist.states);
    return paths;
  }

  *#expandFrontier(): Pausable<void> {
    for (let first = 0; first < this.#frontierSize; first += PARENTS_PER_BATCH) {
      this.#expandBatch(first, Math.min(PARENTS_PER_BATCH, this.#frontierSize - first));
      if (first % (PARENTS_PER_BATCH * BATCHES_PER_PAUSE) === 0) yield;
    }
  }

  #expandBatch(first: number, count: number): void {
    const { parts, turns } = this.#problem;
    const [columns, scores, parents] = [this.#columns, this.#scores, this.#sources];
    const [frontier, shortlist, successors] = [this.#frontier, this.#shortlist, this.#successors];
    parts.forEach((part, index) => {
      for (let at = 0; at < count; at++) {
        parents[at] = this.#graph.partOf(frontier[first + at], index);
      }
      part.expand(parents, count, columns[index]);
    });
    const moveCount = turns.length;
    this.#score(count * moveCount);
    for (let parent = first, at = 0; parent < first + count; parent++) {
      const row = this.#lastMoves[parent] * moveCount;
      for (let move = 0; move < moveCount; move++, at++) {
        if (scores[at] >= shortlist.cutoff || successors[row + move] === 0) continue;
        shortlist.add(columns, at, scores[at], frontier[parent], move);
      }
    }
  }

  *#admitStarts(length: number): Pausable<void> {
    const [columns, scores, sources] = [this.#columns, this.#scores, this.#sources];
    const shortlist = this.#shortlist;
    let count = 0;
    const flush = (): void => {
      this.#score(count);
      for (let at = 0; at < count; at++) {
        if (scores[at] < shortlist.cutoff) {
          shortlist.add(columns, at, scores[at], sources[at], NO_MOVE);
        }
      }
      count = 0;
    };
    const offer = (state: ArrayLike<number>): void => {
      for (let part = 0; part < columns.length; part++) columns[part][count] = state[part];
      sources[count++] = this.#nextStart;
      if (count === sources.length) flush();
    };
    for (; this.#starts.at(this.#nextStart)?.length === length; this.#nextStart++) {
      this.#problem.read(this.#starts[this.#nextStart].stickers, offer);
      if (this.#nextStart % STARTS_PER_PAUSE === 0) yield;
    }
    flush();
  }

  #score(count: number): void {
    this.#scores.fill(0, 0, count);
    for (const term of this.#problem.terms) term(this.#columns, count, this.#scores);
  }

  /** Makes the best new states of the shortlist the frontier. */
  #select(length: number): void {
    const { states, scores, sources, moves, partCount } = this.#shortlist;
    const order = this.#shortlist.drain();
    let size = 0;
    for (let at = 0; at < order.length && size < this.#frontier.length; at++) {
      const entry = order[at];
      const node = this.#graph.arrive(
        states,
        entry * partCount,
        length,
        sources[entry],
        moves[entry],
      );
      if (node < 0) continue;
      if (scores[entry] === 0) {
        this.#goals.push(node);
      } else {
        this.#frontier[size] = node;
        this.#lastMoves[size++] = moves[entry];
      }
    }
    this.#frontierSize = size;
  }

  /** Adds the paths of one total length, and says whether there are now enough. */
  #collect(paths: Path[], length: number, wanted: number): boolean {
    const { turns } = this.#problem;
    const rules = {
      lengthOfStart: (start: number) => this.#starts[start].length,
      mayFollow: (previous: number, move: number) => mayFollow(turns[previous], turns[move]),
    };
    const keep = (start: number, moves: readonly number[]): boolean =>
      paths.push({ start, turns: moves.map((move) => turns[move]) }) === wanted;
    return this.#goals.some((goal) => this.#graph.forEachPath(goal, length, rules, keep));
  }
}
