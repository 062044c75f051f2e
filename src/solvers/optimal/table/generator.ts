/**
 * Generates pattern tables one corner class at a time. A breadth-first search that tracks every
 * flip lists the states within seven turns of the goal. A state further out is a short walk from
 * one of those, so each class takes the lists of the classes that its walks reach, and maps their
 * edges back through the walk.
 *
 * Each class is written alone, which keeps the writes in the CPU cache and lets workers split a
 * table in any way and get the same bytes.
 */

import type { TaskContext } from '../../../core/task.js';
import { range } from '../../../util/numbers.js';
import { invertTurn } from '../../shared/face-turns.js';
import { CLASS_COUNT, EXACT_EXCESS } from '../assembly/layout.js';
import { cornerClasses, cornerKey, unpackClass, unpackSymmetry } from './corners.js';
import { edgeKey, edgeKeyMaps, mapKeys, placeOfKey, type EdgeKeyMap } from './edge-keys.js';
import {
  classBytes,
  entryOf,
  UNMARKED_BYTE,
  writeDistance,
  type TableFormat,
} from './pattern-table.js';
import { ALL_FACES, allows, NEXT_FACES, symmetries, TURNS } from './transforms.js';
import { newView, SOLVED_VIEW, symmetryMaps, turnMaps } from './views.js';

const BFS_DEPTH = 7;
const MAX_WALK_LENGTH = 3;
const CLASSES_PER_CHECKPOINT = 64;

/** One level of the breadth-first search: for each corner class, its edge keys at that distance. */
export type BfsLevel = readonly Int32Array[];

/** A faster writer of the entries beyond the last level, which are most of the work. */
export interface EntryMarker {
  loadLevel(level: BfsLevel, context: TaskContext): Promise<void>;
  /** Writes `distance` for the states that reach the loaded level by a walk starting on `faces`. */
  mark(cornerClass: number, distance: number, walkLength: number, faces: number): void;
}

const EACH_FACE = range(6).map((face) => 1 << face);
const NO_KEYS = new Int32Array(0);

export class TableGenerator {
  readonly #turns: readonly EdgeKeyMap[];
  /** For each symmetry, the map of its inverse. */
  readonly #inverseSymmetries: readonly EdgeKeyMap[];
  readonly #marker: EntryMarker | undefined;
  readonly #classes = cornerClasses();
  readonly #cornerTurns = turnMaps();
  readonly #levels: BfsLevel[] = [];
  readonly #walkViews = range(MAX_WALK_LENGTH).map(newView);
  #keys = new Int32Array(2 ** 16);
  #keyCount = 0;

  private constructor(
    turns: readonly EdgeKeyMap[],
    symmetryKeyMaps: readonly EdgeKeyMap[],
    marker?: EntryMarker,
  ) {
    this.#turns = turns;
    this.#inverseSymmetries = symmetries().map(({ inverseIndex }) => symmetryKeyMaps[inverseIndex]);
    this.#marker = marker;
  }

  /** A marker must write to the table that `fill` is given. */
  static async create(context: TaskContext, marker?: EntryMarker): Promise<TableGenerator> {
    const turns = await edgeKeyMaps(turnMaps(), context);
    const generator = new TableGenerator(turns, await edgeKeyMaps(symmetryMaps(), context), marker);
    await generator.#searchBreadthFirst(context);
    await marker?.loadLevel(generator.#levels[BFS_DEPTH], context);
    return generator;
  }

  /** Writes one class's part of `table`. */
  async fill(
    table: Uint8Array,
    format: TableFormat,
    cornerClass: number,
    context: TaskContext,
  ): Promise<void> {
    const size = classBytes(format);
    const part = table.subarray(cornerClass * size, (cornerClass + 1) * size).fill(UNMARKED_BYTE);
    const corners = this.#classes.representatives[cornerClass];
    const lastLevel = this.#levels[BFS_DEPTH];
    for (let distance = format.floor + EXACT_EXCESS; distance > BFS_DEPTH; distance--) {
      const walkLength = distance - BFS_DEPTH;
      for (const face of EACH_FACE) {
        if (this.#marker) this.#marker.mark(cornerClass, distance, walkLength, face);
        else mark(part, format, this.#gather(lastLevel, corners, walkLength, face), distance);
        if (walkLength === MAX_WALK_LENGTH) await context.checkpoint();
      }
    }
    for (let distance = BFS_DEPTH; distance >= 0; distance--) {
      mark(part, format, this.#levels[distance][cornerClass], distance);
    }
    await context.checkpoint();
  }

  async #searchBreadthFirst(context: TaskContext): Promise<void> {
    const goal = unpackClass(this.#classes.ofKey[cornerKey(SOLVED_VIEW)]);
    const goalKeys = Int32Array.of(edgeKey(SOLVED_VIEW));
    this.#levels.push(range(CLASS_COUNT).map((each) => (each === goal ? goalKeys : NO_KEYS)));
    while (this.#levels.length <= BFS_DEPTH) {
      const level: Int32Array[] = [];
      for (let cornerClass = 0; cornerClass < CLASS_COUNT; cornerClass++) {
        level.push(this.#nextKeys(cornerClass));
        if (cornerClass % CLASSES_PER_CHECKPOINT === 0) await context.checkpoint();
      }
      this.#levels.push(level);
    }
  }

  /** A class's keys that are one turn beyond the last level. */
  #nextKeys(cornerClass: number): Int32Array {
    const corners = this.#classes.representatives[cornerClass];
    const found = this.#gather(this.#levels[this.#levels.length - 1], corners, 1, ALL_FACES);
    if (found.length === 0) return NO_KEYS;
    const keys = new Set(found);
    for (const level of this.#levels.slice(-2)) {
      for (const key of level[cornerClass]) keys.delete(key);
    }
    return Int32Array.from(keys);
  }

  /** The keys of all edges that, with these corners, are `walkLength` turns from the level. */
  #gather(level: BfsLevel, corners: Uint8Array, walkLength: number, faces: number): Int32Array {
    this.#keyCount = 0;
    this.#collect(level, corners, walkLength, faces);
    return this.#keys.subarray(0, this.#keyCount);
  }

  #collect(level: BfsLevel, corners: Uint8Array, walkLength: number, faces: number): void {
    if (walkLength === 0) {
      const packed = this.#classes.ofKey[cornerKey(corners)];
      this.#add(level[unpackClass(packed)], this.#inverseSymmetries[unpackSymmetry(packed)]);
      return;
    }
    for (let turn = 0; turn < TURNS.length; turn++) {
      if (!allows(faces, turn)) continue;
      const start = this.#keyCount;
      const turned = this.#walkViews[walkLength - 1];
      this.#cornerTurns[turn].applyToCorners(corners, turned);
      this.#collect(level, turned, walkLength - 1, NEXT_FACES[turn]);
      mapKeys(this.#turns[invertTurn(turn)], this.#keys, start, this.#keyCount);
    }
  }

  #add(added: Int32Array, map: EdgeKeyMap): void {
    if (added.length === 0) return;
    const start = this.#keyCount;
    this.#keyCount += added.length;
    if (this.#keyCount > this.#keys.length) {
      const larger = new Int32Array(2 * this.#keyCount);
      larger.set(this.#keys);
      this.#keys = larger;
    }
    this.#keys.set(added, start);
    mapKeys(map, this.#keys, start, this.#keyCount);
  }
}

function mark(
  part: Uint8Array,
  { flipBits, floor }: TableFormat,
  keys: Int32Array,
  distance: number,
): void {
  const flipMask = (1 << flipBits) - 1;
  for (let at = 0; at < keys.length; at++) {
    const entry = entryOf(flipBits, 0, keys[at] & flipMask, placeOfKey(keys[at]));
    writeDistance(part, floor, entry, distance);
  }
}

/** Generates a whole table on this thread. */
export async function generateTable(
  table: Uint8Array,
  format: TableFormat,
  context: TaskContext,
): Promise<void> {
  const generator = await TableGenerator.create(context);
  for (let cornerClass = 0; cornerClass < CLASS_COUNT; cornerClass++) {
    await generator.fill(table, format, cornerClass, context);
    if (cornerClass % CLASSES_PER_CHECKPOINT === 0) {
      context.report({ phase: 'generate', fraction: cornerClass / CLASS_COUNT });
    }
  }
  context.report({ phase: 'generate', fraction: 1 });
}
