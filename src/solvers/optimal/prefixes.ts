/** A search is shared out by its first few turns. */

import type { TaskContext } from '../../core/task.js';
import { inverse, type Cubies } from '../../puzzles/cube/cubies.js';
import { range } from '../../util/numbers.js';
import { faceOf } from '../shared/face-turns.js';
import { BACK, FACES, FRONT, INVERSE_SIDE, NODE_BYTES, SIDE } from './assembly/layout.js';
import { ALL_FACES, allows, NEXT_FACES, TURNS } from './transforms.js';
import {
  newView,
  oppositeTurnMaps,
  samePieces,
  symmetryMaps,
  turnMaps,
  viewOf,
  type ViewMap,
} from './views.js';

// A prefix is a number: the faces that may follow it, and above them its turns, each plus one.
const FACE_BITS = 6;
const TURN_BITS = 5;

export function turnsOf(prefix: number): number[] {
  const turns: number[] = [];
  for (let rest = prefix >> FACE_BITS; rest > 0; rest >>= TURN_BITS) {
    turns.unshift((rest & ((1 << TURN_BITS) - 1)) - 1);
  }
  return turns;
}

function extend(prefix: number, turn: number, faces: number): number {
  return ((((prefix >> FACE_BITS) << TURN_BITS) | (turn + 1)) << FACE_BITS) | faces;
}

/** A position, and the nodes that prefixes lead to from it. */
export class Roots {
  readonly #position: Uint8Array;
  readonly #inverse: Uint8Array;
  readonly #node = new Uint8Array(NODE_BYTES);
  readonly #views = [newView(), newView()];

  constructor(cubies: Cubies) {
    this.#position = viewOf(cubies);
    this.#inverse = viewOf(inverse(cubies));
  }

  /** The node after a prefix, which the next call overwrites. */
  after(prefix: number): Uint8Array {
    const turns = turnsOf(prefix);
    const node = this.#node;
    node.set(this.#play(this.#position, turns, turnMaps()), FRONT);
    node.set(this.#play(this.#inverse, turns, oppositeTurnMaps()), BACK);
    node[FRONT + FACES] = prefix & ALL_FACES;
    node[BACK + FACES] = ALL_FACES;
    node[BACK + SIDE] = INVERSE_SIDE;
    return node;
  }

  /** Prefixes of which one begins a shortest solution, if that is longer than they are. */
  async prefixes(length: number, control: TaskContext): Promise<Uint32Array> {
    const own = symmetryMaps().filter((map) =>
      samePieces(map.apply(this.#position, newView()), this.#position),
    );
    const seen = new Set([this.#position.join()]);
    let prefixes = [ALL_FACES];
    for (let done = 0; done < length; done++) {
      prefixes =
        own.length > 1
          ? await this.#extendUnlike(prefixes, own, seen, control)
          : prefixes.flatMap((prefix) =>
              nextTurns(prefix).map((turn) => extend(prefix, turn, NEXT_FACES[turn])),
            );
    }
    return Uint32Array.from(prefixes);
  }

  /**
   * Keeps one of each set of prefixes that the position's own symmetries make equal. A symmetry
   * may swap opposite faces, so those are allowed in either order.
   */
  async #extendUnlike(
    prefixes: readonly number[],
    own: readonly ViewMap[],
    seen: Set<string>,
    control: TaskContext,
  ): Promise<number[]> {
    const image = newView();
    const extended: number[] = [];
    for (const prefix of prefixes) {
      for (const turn of nextTurns(prefix)) {
        const longer = extend(prefix, turn, ALL_FACES & ~(1 << faceOf(turn)));
        const view = this.#play(this.#position, turnsOf(longer), turnMaps());
        if (seen.has(view.join())) continue;
        for (const map of own) seen.add(map.apply(view, image).join());
        extended.push(longer);
      }
      await control.checkpoint();
    }
    return extended;
  }

  #play(start: Uint8Array, turns: readonly number[], maps: readonly ViewMap[]): Uint8Array {
    return turns.reduce((view, turn, at) => maps[turn].apply(view, this.#views[at & 1]), start);
  }
}

function nextTurns(prefix: number): number[] {
  return range(TURNS.length).filter((turn) => allows(prefix, turn));
}
