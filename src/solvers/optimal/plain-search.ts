/** The search in plain TypeScript: the kernel's oracle, and its stand-in without WebAssembly. */

import { bitCount } from '../../search/ranking.js';
import { range } from '../../util/numbers.js';
import {
  BACK,
  BOUND,
  EXHAUSTED,
  FACES,
  FOUND,
  FRONT,
  LONGEST_PATH,
  NEARBY_DEPTH,
  NODE_BYTES,
  PATH,
  SEARCHING,
  SIDE,
  VIEW_BYTES,
} from './assembly/layout.js';
import { classIn, cornerClasses, cornerKey, symmetryIn } from './corners.js';
import { E_SLICE, flipsOf, M_SLICE, placeInBlock, slotsOf } from './edges.js';
import { nearbyHash } from './nearby.js';
import { entryOf, readBound, type Pattern } from './pattern-table.js';
import type { Search } from './search.js';
import { allows, NEXT_FACES, TURNS } from './transforms.js';
import {
  newView,
  oppositeTurnMaps,
  samePieces,
  SOLVED_VIEW,
  symmetryMaps,
  turnMaps,
} from './views.js';

const NODES_PER_ADVANCE = 300;

class Node {
  readonly bytes = new Uint8Array(NODE_BYTES);
  readonly front = this.bytes.subarray(FRONT, FRONT + VIEW_BYTES);
  readonly back = this.bytes.subarray(BACK, BACK + VIEW_BYTES);
  turnsLeft = 0;
}

/** The view with the lower bound gets the next turn, so that the higher one prunes half turns. */
function effort(bound: number, faces: number): number {
  return 8 * bound + bitCount(faces);
}

function annotate(view: Uint8Array, faces: number, bound: number, side: number): void {
  view[FACES] = faces;
  view[BOUND] = bound;
  view[SIDE] = side;
}

export class PlainSearch implements Search {
  lookups = 0;
  readonly #pattern: Pattern;
  readonly #table: Uint8Array;
  readonly #nearby: Uint8Array;
  readonly #classes = cornerClasses().ofKey;
  readonly #turns = turnMaps();
  readonly #oppositeTurns = oppositeTurnMaps();
  readonly #symmetries = symmetryMaps();
  readonly #stack = range(LONGEST_PATH * TURNS.length).map(() => new Node());
  readonly #probe = newView();
  readonly #image = newView();
  /** For each turn of the node in hand, the bound of its back view after it. */
  readonly #backBounds = new Uint8Array(TURNS.length);
  /** The same, but raised by what its neighbours imply. */
  readonly #impliedBounds = new Uint8Array(TURNS.length);
  #node = new Node();
  #height = 0;

  constructor(pattern: Pattern, table: Uint8Array, nearby: Uint8Array) {
    this.#pattern = pattern;
    this.#table = table;
    this.#nearby = nearby;
  }

  get leaf(): Uint8Array {
    return this.#node.bytes;
  }

  start(root: Uint8Array, turns: number): void {
    this.#stack[0].bytes.set(root);
    this.#stack[0].turnsLeft = turns;
    this.#height = 1;
  }

  advance(): number {
    for (let count = 0; count < NODES_PER_ADVANCE; count++) {
      if (this.#height === 0) return EXHAUSTED;
      const node = this.#pop();
      if (node.turnsLeft === 0) {
        if (samePieces(node.front, SOLVED_VIEW)) return FOUND;
      } else if (this.#lookBack(node)) this.#pushChildren(node);
    }
    return SEARCHING;
  }

  #pop(): Node {
    const node = this.#stack[--this.#height];
    this.#stack[this.#height] = this.#node;
    return (this.#node = node);
  }

  /**
   * Bounds the children's back views, and answers false if that refutes the node itself.
   *
   * A turn of the front renames the back's pieces, and a half turn only renames them within their
   * slices and tetrads. So a half turn keeps the bound, and both quarter turns share one lookup.
   * That lookup lands far from the node's own entry, and positions one turn apart differ by at
   * most one: a high bound there also counts against the half turn, and against the node.
   */
  #lookBack({ front, back, turnsLeft }: Node): boolean {
    for (let turn = 0; turn < TURNS.length; turn += 3) {
      if (!allows(front[FACES], turn)) continue;
      const bound = this.#lookUp(this.#oppositeTurns[turn].apply(back, this.#probe));
      if (bound - 1 > turnsLeft) return false;
      this.#backBounds[turn] = this.#backBounds[turn + 2] = bound;
      this.#impliedBounds[turn] = this.#impliedBounds[turn + 2] = bound;
      this.#backBounds[turn + 1] = back[BOUND];
      this.#impliedBounds[turn + 1] = Math.max(back[BOUND], bound - 1);
    }
    return true;
  }

  #pushChildren(node: Node): void {
    const left = node.turnsLeft - 1;
    for (let turn = 0; turn < TURNS.length; turn++) {
      if (!allows(node.front[FACES], turn) || this.#impliedBounds[turn] > left) continue;
      const bound = this.#lookUp(this.#turns[turn].apply(node.front, this.#probe));
      if (bound > left) continue;
      const { front } = this.#makeChild(node, turn, bound);
      if (left > NEARBY_DEPTH || this.#nearby[nearbyHash(front)] <= left) this.#height++;
    }
  }

  /** Writes it just above the top of the stack. */
  #makeChild({ bytes, front, back, turnsLeft }: Node, turn: number, bound: number): Node {
    const child = this.#stack[this.#height];
    const backBound = this.#backBounds[turn];
    const swaps = effort(backBound, back[FACES]) < effort(bound, NEXT_FACES[turn]);
    const turned = swaps ? child.back : child.front;
    const other = swaps ? child.front : child.back;
    child.bytes.set(bytes);
    annotate(this.#turns[turn].apply(front, turned), NEXT_FACES[turn], bound, front[SIDE]);
    annotate(this.#oppositeTurns[turn].apply(back, other), back[FACES], backBound, back[SIDE]);
    child.turnsLeft = turnsLeft - 1;
    child.bytes[PATH + child.turnsLeft] = turn | front[SIDE];
    return child;
  }

  #lookUp(view: Uint8Array): number {
    this.lookups++;
    const { flipBits, floor } = this.#pattern;
    const corners = this.#classes[cornerKey(view)];
    const edges = this.#symmetries[symmetryIn(corners)].applyToEdges(view, this.#image);
    const place = placeInBlock(slotsOf(E_SLICE, edges), slotsOf(M_SLICE, edges));
    const entry = entryOf(flipBits, classIn(corners), flipsOf(edges, flipBits), place);
    return readBound(this.#table, floor, entry);
  }
}
