/** A goal's pruning tables. Each holds exact distances for a pair of parts. */

import type { TaskContext } from '../../core/task.js';
import { distanceTable } from '../distance-table.js';
import { listPart, partKey, type Part, type Requirement } from './part.js';
import type { Permutation, TurnSet } from './turn-set.js';

/** A state's distance is at `first * second.states.size + second`. */
export interface PairTable {
  readonly first: Part;
  readonly second: Part;
  readonly distances: Uint8Array;
}

type Pair = readonly [first: Part, second: Part];

/** The most states of the parts that every search has (two pieces of a 3x3), and of later ones. */
const [SMALL_PART, LARGE_PART] = [1500, 18_000];
/** The most entries of the tables that every search has, and of later ones. */
const [SMALL_TABLE, LARGE_TABLE] = [1_200_000, 13_000_000];
const MAX_SMALL_TABLES = 48;
const MAX_LARGE_BYTES = 64e6;
/** Once the cache holds this much, the next search starts it afresh. */
const MAX_CACHE_BYTES = 96e6;
/** About what a listed state takes, with its key and its moves. */
const BYTES_PER_STATE = 150;
/** Work is counted in search nodes. One takes as long as this many steps of building a table. */
const STEPS_PER_NODE = 12;
/** About the work of listing the large parts. */
const LARGE_PARTS_WORK = 3e6;

const entriesOf = ([first, second]: Pair): number => first.states.size * second.states.size;

/** Neighbours first, so that every part is in some of the first pairs. */
function pairsOf(parts: readonly Part[]): Pair[] {
  return parts.flatMap((_, gap) =>
    parts.slice(gap + 1).map((second, at): Pair => [parts[at], second]),
  );
}

function overlap([first, second]: Pair): boolean {
  return first.requirements.some(({ places }) =>
    second.requirements.some((other) => String(other.places) === String(places)),
  );
}

/** What has been built for one set of turns. Goals with pieces in common share it. */
class Cache {
  readonly goals = new Map<string, PruningTables>();
  readonly parts = new Map<string, Part | undefined>();
  readonly tables = new Map<string, PairTable>();
}

const caches = new Map<string, Cache>();
let cachedBytes = 0;

export class PruningTables {
  /** The largest are first. Between them they cover the whole goal. */
  tables: readonly PairTable[] = [];
  readonly #requirements: readonly Requirement[];
  readonly #turnSet: TurnSet;
  readonly #starts: readonly Permutation[];
  readonly #cache: Cache;
  #smallParts: readonly Part[] = [];
  /** The tables that a long search may add, smallest first. */
  #candidates: Pair[] | undefined;

  private constructor(
    requirements: readonly Requirement[],
    turnSet: TurnSet,
    starts: readonly Permutation[],
    cache: Cache,
  ) {
    this.#requirements = requirements;
    this.#turnSet = turnSet;
    this.#starts = starts;
    this.#cache = cache;
  }

  /** `undefined` if some set of stickers has too many states to follow. */
  static async of(
    requirements: readonly Requirement[],
    turnSet: TurnSet,
    starts: readonly Permutation[],
    context: TaskContext,
  ): Promise<PruningTables | undefined> {
    if (cachedBytes > MAX_CACHE_BYTES) {
      caches.clear();
      cachedBytes = 0;
    }
    const cache = caches.get(turnSet.key) ?? new Cache();
    caches.set(turnSet.key, cache);
    const key = partKey(requirements, starts);
    const known = cache.goals.get(key);
    if (known) return known;
    const tables = new PruningTables(requirements, turnSet, starts, cache);
    if (!(await tables.#buildSmall(context))) return undefined;
    cache.goals.set(key, tables);
    return tables;
  }

  /** Adds the larger tables that this much work pays for, and returns the work done. */
  async grow(budget: number, context: TaskContext): Promise<number> {
    let work = 0;
    if (!this.#candidates) {
      if (budget < LARGE_PARTS_WORK) return 0;
      work += LARGE_PARTS_WORK;
      this.#candidates = await this.#listCandidates(context);
    }
    for (let pair = this.#candidates.at(0); pair; pair = this.#candidates.at(0)) {
      const cost = (entriesOf(pair) * this.#turnSet.turns.length) / STEPS_PER_NODE;
      if (work + cost > budget) break;
      context.report({ phase: 'generate', fraction: work / budget });
      this.tables = [await this.#tableOf(pair, context), ...this.tables];
      this.#candidates.shift();
      work += cost;
    }
    return work;
  }

  async #buildSmall(context: TaskContext): Promise<boolean> {
    const parts = await this.#partition(SMALL_PART, context);
    const empty = await this.#partOf([], context);
    if (!parts || !empty) return false;
    const pairs = pairsOf(parts)
      .filter((pair) => entriesOf(pair) <= SMALL_TABLE)
      .slice(0, MAX_SMALL_TABLES);
    const unpaired = parts.filter((part) => !pairs.flat().includes(part));
    pairs.push(...unpaired.map((part): Pair => [part, empty]));
    for (const [done, pair] of pairs.entries()) {
      context.report({ phase: 'generate', fraction: done / pairs.length });
      this.tables = [...this.tables, await this.#tableOf(pair, context)];
    }
    this.#smallParts = parts;
    return true;
  }

  async #listCandidates(context: TaskContext): Promise<Pair[]> {
    const large = (await this.#partition(LARGE_PART, context)) ?? [];
    const isNew = ([first, second]: Pair): boolean =>
      !this.tables.some((table) => table.first === first && table.second === second);
    const isLarge = (pair: Pair): boolean => pair.some((part) => large.includes(part));
    let bytes = 0;
    return pairsOf([...new Set([...this.#smallParts, ...large])])
      .filter((pair) => isLarge(pair) && isNew(pair) && !overlap(pair))
      .filter((pair) => entriesOf(pair) <= LARGE_TABLE)
      .filter((pair) => (bytes += entriesOf(pair)) <= MAX_LARGE_BYTES)
      .sort((a, b) => entriesOf(a) - entriesOf(b));
  }

  /** Groups the requirements, in order, into parts of at most this many states where it can. */
  async #partition(most: number, context: TaskContext): Promise<Part[] | undefined> {
    const parts: Part[] = [];
    for (const requirement of this.#requirements) {
      const alone = await this.#partOf([requirement], context);
      if (!alone) return undefined;
      const last = parts.at(-1);
      const joined =
        last &&
        entriesOf([last, alone]) <= most &&
        (await this.#partOf([...last.requirements, requirement], context));
      if (joined) parts.pop();
      parts.push(joined || alone);
    }
    return parts;
  }

  async #partOf(
    requirements: readonly Requirement[],
    context: TaskContext,
  ): Promise<Part | undefined> {
    const { parts } = this.#cache;
    const key = partKey(requirements, this.#starts);
    if (!parts.has(key)) {
      const part = await listPart(requirements, this.#turnSet, this.#starts, context);
      parts.set(key, part);
      cachedBytes += BYTES_PER_STATE * (part?.states.size ?? 0);
    }
    return parts.get(key);
  }

  async #tableOf([first, second]: Pair, context: TaskContext): Promise<PairTable> {
    const key = first.key + second.key;
    const known = this.#cache.tables.get(key);
    if (known) return known;
    const distances = await pairDistances(first, second, this.#turnSet.turns.length, context);
    const table = { first, second, distances };
    this.#cache.tables.set(key, table);
    cachedBytes += distances.length;
    return table;
  }
}

function pairDistances(
  first: Part,
  second: Part,
  moveCount: number,
  context: TaskContext,
): Promise<Uint8Array> {
  const width = second.states.size;
  const [rows, columns] = [first.moves, second.moves];
  const next = (state: number, move: number): number => {
    const row = (state / width) | 0;
    return rows[row * moveCount + move] * width + columns[(state - row * width) * moveCount + move];
  };
  const goals = first.goals.flatMap((row) => second.goals.map((column) => row * width + column));
  return distanceTable({ size: first.states.size * width, moveCount, goals, next }, context);
}
