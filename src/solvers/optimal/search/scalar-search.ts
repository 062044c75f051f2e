/**
 * The search in TypeScript, one node at a time. It is the reference that the SIMD kernel is tested
 * against, and the fallback without WebAssembly.
 *
 * A node holds two views, the position and its inverse. The active view gets the next turn, which
 * acts on the passive view as a premove.
 */

import { bitCount } from '../../../util/bit-count.js';
import { range } from '../../../util/numbers.js';
import {
  ACTIVE,
  BOUND,
  EXACT_EXCESS,
  EXHAUSTED,
  FACES,
  FOUND,
  MAX_PATH_LENGTH,
  NEAR_SOLVED_DEPTH,
  NODE_BYTES,
  PASSIVE,
  PATH,
  SEARCHING,
  SIDE,
  SPARE_TURNS,
  SPECULATIVE_LEVELS,
  VIEW_BYTES,
} from '../assembly/layout.js';
import { cornerClasses, cornerKey, unpackClass, unpackSymmetry } from '../table/corners.js';
import { E_SLICE, flipsOf, M_SLICE, placeInBlock, slotsOf } from '../table/edges.js';
import { entryOf, readBound, type TableFormat } from '../table/pattern-table.js';
import { allows, NEXT_FACES, TURNS } from '../table/transforms.js';
import {
  newView,
  premoveMaps,
  samePieces,
  SOLVED_VIEW,
  symmetryMaps,
  turnMaps,
} from '../table/views.js';
import { nearSolvedHash } from './near-solved.js';
import type { SubtreeSearch } from './subtree-search.js';

const NODES_PER_ADVANCE = 300;

class SearchNode {
  readonly bytes = new Uint8Array(NODE_BYTES);
  readonly active = this.bytes.subarray(ACTIVE, ACTIVE + VIEW_BYTES);
  readonly passive = this.bytes.subarray(PASSIVE, PASSIVE + VIEW_BYTES);
  turnsLeft = 0;
}

/**
 * Chooses the active view: the cheaper one. That is the one with the lower bound, so that the
 * higher bound prunes half turns with no lookup, or else the one with fewer faces to try.
 */
function expansionCost(bound: number, faces: number): number {
  return 8 * bound + bitCount(faces);
}

function annotate(view: Uint8Array, faces: number, bound: number, side: number): void {
  view[FACES] = faces;
  view[BOUND] = bound;
  view[SIDE] = side;
}

export class ScalarSearch implements SubtreeSearch {
  lookups = 0;
  readonly #format: TableFormat;
  readonly #table: Uint8Array;
  readonly #nearSolved: Uint8Array;
  readonly #classes = cornerClasses().ofKey;
  readonly #turns = turnMaps();
  readonly #premoves = premoveMaps();
  readonly #symmetries = symmetryMaps();
  readonly #stack = range(MAX_PATH_LENGTH * TURNS.length).map(() => new SearchNode());
  readonly #probe = newView();
  readonly #image = newView();
  /** For each turn of the current node, the bound of the child's passive view. */
  readonly #passiveBounds = new Uint8Array(TURNS.length);
  /** Those bounds, raised by what the bounds of neighbouring positions imply. */
  readonly #impliedBounds = new Uint8Array(TURNS.length);
  #node = new SearchNode();
  #stackSize = 0;
  #isSpeculative = false;

  constructor(format: TableFormat, table: Uint8Array, nearSolved: Uint8Array) {
    this.#format = format;
    this.#table = table;
    this.#nearSolved = nearSolved;
  }

  get leaf(): Uint8Array {
    return this.#node.bytes;
  }

  start(root: Uint8Array, turns: number, isSpeculative: boolean): void {
    this.#isSpeculative = isSpeculative;
    this.#stack[0].bytes.set(root);
    this.#stack[0].turnsLeft = turns;
    this.#stackSize = 1;
  }

  advance(): number {
    for (let count = 0; count < NODES_PER_ADVANCE; count++) {
      if (this.#stackSize === 0) return EXHAUSTED;
      const node = this.#pop();
      if (node.turnsLeft === 0) {
        if (samePieces(node.active, SOLVED_VIEW)) return FOUND;
      } else if (this.#boundPassiveViews(node)) this.#pushChildren(node);
    }
    return SEARCHING;
  }

  #pop(): SearchNode {
    const node = this.#stack[--this.#stackSize];
    this.#stack[this.#stackSize] = this.#node;
    return (this.#node = node);
  }

  /**
   * Bounds the children's passive views. Returns false if that prunes the node itself.
   *
   * A turn of the active view relabels the passive view's pieces, and a half turn only relabels
   * them within their slices and tetrads. So a half turn keeps the bound, and both quarter turns
   * share one lookup. Distances of positions one turn apart differ by at most one, so a high bound
   * from that lookup also raises those of the half turn and of the node (pathmax).
   */
  #boundPassiveViews({ active, passive, turnsLeft }: SearchNode): boolean {
    for (let turn = 0; turn < TURNS.length; turn += 3) {
      if (!allows(active[FACES], turn)) continue;
      const bound = this.#lookUp(this.#premoves[turn].apply(passive, this.#probe));
      if (bound - 1 > turnsLeft) return false;
      this.#passiveBounds[turn] = this.#passiveBounds[turn + 2] = bound;
      this.#impliedBounds[turn] = this.#impliedBounds[turn + 2] = bound;
      this.#passiveBounds[turn + 1] = passive[BOUND];
      this.#impliedBounds[turn + 1] = Math.max(passive[BOUND], bound - 1);
    }
    return true;
  }

  /**
   * A speculative search is stricter over the levels that hold nearly all the nodes. Most of those
   * only just pass, while one on a solution often has turns to spare.
   */
  #pushChildren(node: SearchNode): void {
    const left = node.turnsLeft - 1;
    const { floor } = this.#format;
    const isStrict = this.#isSpeculative && left > floor && left <= floor + SPECULATIVE_LEVELS;
    const limit = isStrict ? Math.min(left, floor + EXACT_EXCESS) : left;
    const nearerLimit = isStrict ? Math.max(left - SPARE_TURNS, floor) : left;
    for (let turn = 0; turn < TURNS.length; turn++) {
      if (!allows(node.active[FACES], turn) || this.#impliedBounds[turn] > limit) continue;
      const bound = this.#lookUp(this.#turns[turn].apply(node.active, this.#probe));
      if (bound > limit || Math.min(bound, this.#passiveBounds[turn]) > nearerLimit) continue;
      const { active } = this.#makeChild(node, turn, bound);
      if (left > NEAR_SOLVED_DEPTH || this.#nearSolved[nearSolvedHash(active)] <= left) {
        this.#stackSize++;
      }
    }
  }

  /** Writes the child just above the top of the stack; the caller decides whether to push it. */
  #makeChild(
    { bytes, active, passive, turnsLeft }: SearchNode,
    turn: number,
    bound: number,
  ): SearchNode {
    const child = this.#stack[this.#stackSize];
    const passiveBound = this.#passiveBounds[turn];
    const swaps =
      expansionCost(passiveBound, passive[FACES]) < expansionCost(bound, NEXT_FACES[turn]);
    const turned = swaps ? child.passive : child.active;
    const other = swaps ? child.active : child.passive;
    child.bytes.set(bytes);
    annotate(this.#turns[turn].apply(active, turned), NEXT_FACES[turn], bound, active[SIDE]);
    annotate(
      this.#premoves[turn].apply(passive, other),
      passive[FACES],
      passiveBound,
      passive[SIDE],
    );
    child.turnsLeft = turnsLeft - 1;
    child.bytes[PATH + child.turnsLeft] = turn | active[SIDE];
    return child;
  }

  #lookUp(view: Uint8Array): number {
    this.lookups++;
    const { flipBits, floor } = this.#format;
    const corners = this.#classes[cornerKey(view)];
    const edges = this.#symmetries[unpackSymmetry(corners)].applyToEdges(view, this.#image);
    const place = placeInBlock(slotsOf(E_SLICE, edges), slotsOf(M_SLICE, edges));
    const entry = entryOf(flipBits, unpackClass(corners), flipsOf(edges, flipBits), place);
    return readBound(this.#table, floor, entry);
  }
}
