/**
 * Generates pattern tables one corner class at a time. A breadth-first search with every flip
 * lists what lies within seven turns of the goal. Anything further out is a few turns from one
 * of those, so a class collects the lists of the classes around it and carries them home.
 *
 * Each class is written alone, which keeps the writes in the cache and lets workers share a table
 * out in any way and get the same bytes.
 */

import type { TaskContext } from '../../core/task.js';
import { range } from '../../util/numbers.js';
import { invertTurn } from '../shared/face-turns.js';
import { CLASS_COUNT } from './assembly/layout.js';
import { classIn, cornerClasses, cornerKey, symmetryIn } from './corners.js';
import { edgeKey, edgeKeyMaps, mapKeys, placeOfKey, type EdgeKeyMap } from './edge-keys.js';
import {
  classBytes,
  entryOf,
  EXACT_EXCESS,
  UNMARKED_BYTE,
  writeDistance,
  type Pattern,
} from './pattern-table.js';
import { ALL_FACES, allows, NEXT_FACES, symmetries, TURNS } from './transforms.js';
import { newView, SOLVED_VIEW, symmetryMaps, turnMaps } from './views.js';

const LISTED_DEPTH = 7;
const LONGEST_WALK = 3;
const CLASSES_PER_CHECKPOINT = 64;

/** For each corner class, the edge keys at one distance from the goal. */
export type Shell = readonly Int32Array[];

/** A faster way to do the bulk of the work. */
export interface Marker {
  list(shell: Shell, control: TaskContext): Promise<void>;
  /** Marks what a walk that starts on one of `faces` finds in the list. */
  mark(cornerClass: number, distance: number, walk: number, faces: number): void;
}

const EACH_FACE = range(6).map((face) => 1 << face);
const NO_KEYS = new Int32Array(0);

export class Generator {
  readonly #turns: readonly EdgeKeyMap[];
  /** For each symmetry, the map that undoes it. */
  readonly #returns: readonly EdgeKeyMap[];
  readonly #marker: Marker | undefined;
  readonly #classes = cornerClasses();
  readonly #cornerTurns = turnMaps();
  readonly #shells: Shell[] = [];
  readonly #walk = range(LONGEST_WALK).map(newView);
  #keys = new Int32Array(2 ** 16);
  #keyCount = 0;

  private constructor(
    turns: readonly EdgeKeyMap[],
    symmetric: readonly EdgeKeyMap[],
    marker?: Marker,
  ) {
    this.#turns = turns;
    this.#returns = symmetries().map(({ undoneBy }) => symmetric[undoneBy]);
    this.#marker = marker;
  }

  /** A marker must write to the table that `fill` is given. */
  static async create(control: TaskContext, marker?: Marker): Promise<Generator> {
    const turns = await edgeKeyMaps(turnMaps(), control);
    const generator = new Generator(turns, await edgeKeyMaps(symmetryMaps(), control), marker);
    await generator.#listShells(control);
    await marker?.list(generator.#shells[LISTED_DEPTH], control);
    return generator;
  }

  /** Writes one class's part of `table`. */
  async fill(
    table: Uint8Array,
    pattern: Pattern,
    cornerClass: number,
    control: TaskContext,
  ): Promise<void> {
    const size = classBytes(pattern);
    const part = table.subarray(cornerClass * size, (cornerClass + 1) * size).fill(UNMARKED_BYTE);
    const corners = this.#classes.representatives[cornerClass];
    const listed = this.#shells[LISTED_DEPTH];
    for (let distance = pattern.floor + EXACT_EXCESS; distance > LISTED_DEPTH; distance--) {
      const walk = distance - LISTED_DEPTH;
      for (const face of EACH_FACE) {
        if (this.#marker) this.#marker.mark(cornerClass, distance, walk, face);
        else mark(part, pattern, this.#gather(listed, corners, walk, face), distance);
        if (walk === LONGEST_WALK) await control.checkpoint();
      }
    }
    for (let distance = LISTED_DEPTH; distance >= 0; distance--) {
      mark(part, pattern, this.#shells[distance][cornerClass], distance);
    }
    await control.checkpoint();
  }

  async #listShells(control: TaskContext): Promise<void> {
    const goal = classIn(this.#classes.ofKey[cornerKey(SOLVED_VIEW)]);
    const goalKeys = Int32Array.of(edgeKey(SOLVED_VIEW));
    this.#shells.push(range(CLASS_COUNT).map((each) => (each === goal ? goalKeys : NO_KEYS)));
    while (this.#shells.length <= LISTED_DEPTH) {
      const shell: Int32Array[] = [];
      for (let cornerClass = 0; cornerClass < CLASS_COUNT; cornerClass++) {
        shell.push(this.#nextKeys(cornerClass));
        if (cornerClass % CLASSES_PER_CHECKPOINT === 0) await control.checkpoint();
      }
      this.#shells.push(shell);
    }
  }

  /** A class's keys that are one turn beyond the last shell. */
  #nextKeys(cornerClass: number): Int32Array {
    const corners = this.#classes.representatives[cornerClass];
    const found = this.#gather(this.#shells[this.#shells.length - 1], corners, 1, ALL_FACES);
    if (found.length === 0) return NO_KEYS;
    const keys = new Set(found);
    for (const shell of this.#shells.slice(-2)) {
      for (const key of shell[cornerClass]) keys.delete(key);
    }
    return Int32Array.from(keys);
  }

  /** The keys of all edges that, with these corners, are `walk` turns from the shell. */
  #gather(shell: Shell, corners: Uint8Array, walk: number, faces: number): Int32Array {
    this.#keyCount = 0;
    this.#collect(shell, corners, walk, faces);
    return this.#keys.subarray(0, this.#keyCount);
  }

  #collect(shell: Shell, corners: Uint8Array, walk: number, faces: number): void {
    if (walk === 0) {
      const packed = this.#classes.ofKey[cornerKey(corners)];
      this.#add(shell[classIn(packed)], this.#returns[symmetryIn(packed)]);
      return;
    }
    for (let turn = 0; turn < TURNS.length; turn++) {
      if (!allows(faces, turn)) continue;
      const start = this.#keyCount;
      const turned = this.#cornerTurns[turn].applyToCorners(corners, this.#walk[walk - 1]);
      this.#collect(shell, turned, walk - 1, NEXT_FACES[turn]);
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
  { flipBits, floor }: Pattern,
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
  pattern: Pattern,
  control: TaskContext,
): Promise<void> {
  const generator = await Generator.create(control);
  for (let cornerClass = 0; cornerClass < CLASS_COUNT; cornerClass++) {
    await generator.fill(table, pattern, cornerClass, control);
    if (cornerClass % CLASSES_PER_CHECKPOINT === 0) {
      control.report({ phase: 'generate', fraction: cornerClass / CLASS_COUNT });
    }
  }
  control.report({ phase: 'generate', fraction: 1 });
}
