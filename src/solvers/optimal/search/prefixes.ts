/** A prefix is the first few turns of a path. A search is split among workers by prefix. */

import type { TaskContext } from '../../../core/task.js';
import { inverse, type Cubies } from '../../../puzzles/cube/cubies.js';
import { range } from '../../../util/numbers.js';
import { faceOf } from '../../shared/face-turns.js';
import { ACTIVE, FACES, INVERSE_SIDE, NODE_BYTES, PASSIVE, SIDE } from '../assembly/layout.js';
import { ALL_FACES, allows, NEXT_FACES, TURNS } from '../table/transforms.js';
import {
  newView,
  premoveMaps,
  samePieces,
  symmetryMaps,
  turnMaps,
  viewOf,
  type ViewMap,
} from '../table/views.js';

// A prefix is packed in a number: the faces that may follow it in the low bits, and above them its
// turns, each plus one.
const FACE_BITS = 6;
const TURN_BITS = 5;

function turnsOf(prefix: number): number[] {
  const turns: number[] = [];
  for (let rest = prefix >> FACE_BITS; rest > 0; rest >>= TURN_BITS) {
    turns.unshift((rest & ((1 << TURN_BITS) - 1)) - 1);
  }
  return turns;
}

/** A prefix's turns as a path, in which the last `inverseTurns` are made on the inverse. */
export function pathOf(prefix: number, inverseTurns: number): number[] {
  return turnsOf(prefix).map((turn, at, { length }) =>
    at < length - inverseTurns ? turn : turn + INVERSE_SIDE,
  );
}

function extend(prefix: number, turn: number, faces: number): number {
  return ((((prefix >> FACE_BITS) << TURN_BITS) | (turn + 1)) << FACE_BITS) | faces;
}

/** Lists the prefixes of a position, and builds the root node of the search below each. */
export class SearchRoots {
  readonly #position: Uint8Array;
  readonly #inverse: Uint8Array;
  readonly #node = new Uint8Array(NODE_BYTES);
  readonly #views = [newView(), newView()];

  constructor(cubies: Cubies) {
    this.#position = viewOf(cubies);
    this.#inverse = viewOf(inverse(cubies));
  }

  /** The root node after a path, where these faces may follow it. The next call overwrites it. */
  after(path: readonly number[], faces: number): Uint8Array {
    const active = (path.at(-1) ?? 0) & INVERSE_SIDE;
    const passive = active ^ INVERSE_SIDE;
    const lastPassive = path.findLast((step) => (step & INVERSE_SIDE) === passive);
    const node = this.#node;
    node.set(this.#viewAfter(path, active), ACTIVE);
    node.set(this.#viewAfter(path, passive), PASSIVE);
    node[ACTIVE + FACES] = faces;
    node[ACTIVE + SIDE] = active;
    node[PASSIVE + FACES] =
      lastPassive === undefined ? ALL_FACES : NEXT_FACES[lastPassive - passive];
    node[PASSIVE + SIDE] = passive;
    return node;
  }

  /**
   * The prefixes of this length to search. If the shortest solutions are longer than that, at least
   * one starts with one of these.
   */
  async prefixes(length: number, context: TaskContext): Promise<Uint32Array> {
    const selfSymmetries = symmetryMaps().filter((map) =>
      samePieces(map.apply(this.#position, newView()), this.#position),
    );
    const seen = new Set([this.#position.join()]);
    let prefixes = [ALL_FACES];
    for (let done = 0; done < length; done++) {
      prefixes =
        selfSymmetries.length > 1
          ? await this.#extendUpToSymmetry(prefixes, selfSymmetries, seen, context)
          : prefixes.flatMap((prefix) =>
              nextTurns(prefix).map((turn) => extend(prefix, turn, NEXT_FACES[turn])),
            );
    }
    return Uint32Array.from(prefixes);
  }

  /**
   * Symmetry reduction: extends the prefixes by a turn, keeping one of each set that the position's
   * own symmetries make equivalent. A symmetry may swap opposite faces, so those are allowed in
   * either order.
   */
  async #extendUpToSymmetry(
    prefixes: readonly number[],
    selfSymmetries: readonly ViewMap[],
    seen: Set<string>,
    context: TaskContext,
  ): Promise<number[]> {
    const image = newView();
    const extended: number[] = [];
    for (const prefix of prefixes) {
      for (const turn of nextTurns(prefix)) {
        const longer = extend(prefix, turn, ALL_FACES & ~(1 << faceOf(turn)));
        const view = this.#viewAfter(turnsOf(longer), 0);
        if (seen.has(view.join())) continue;
        for (const map of selfSymmetries) seen.add(map.apply(view, image).join());
        extended.push(longer);
      }
      await context.checkpoint();
    }
    return extended;
  }

  /** One side's view. To it, a turn made on the other side is a premove. */
  #viewAfter(path: readonly number[], side: number): Uint8Array {
    return path.reduce(
      (view, step, at) => {
        const maps = (step & INVERSE_SIDE) === side ? turnMaps() : premoveMaps();
        return maps[step & ~INVERSE_SIDE].apply(view, this.#views[at & 1]);
      },
      side === INVERSE_SIDE ? this.#inverse : this.#position,
    );
  }
}

function nextTurns(prefix: number): number[] {
  return range(TURNS.length).filter((turn) => allows(prefix, turn));
}
