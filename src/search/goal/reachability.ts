/** Whether some turns can meet a goal at all, without searching for them. */

import type { Requirement } from './part.js';
import { compose, invert, type Permutation, type TurnSet } from './turn-set.js';

/** The quick test: every orbit has as many of a set's stickers as it has places for them. */
export function fitsOrbits(
  { orbits }: TurnSet,
  requirements: readonly Requirement[],
  start: Permutation,
): boolean {
  return requirements.every(({ members, places }) => {
    const supply = members.map((member) => orbits[start[member]]);
    return places.every((place) => {
      const at = supply.indexOf(orbits[place]);
      supply[at] = -1;
      return at >= 0;
    });
  });
}

/** Alike stickers make the test a search. After this many steps, the goal is taken as reachable. */
const MAX_STEPS = 20_000;

/** The permutations that keep every earlier place of the base. */
interface Level {
  readonly place: number;
  readonly generators: Permutation[];
  /** One of them for each place to which they can take this level's own. */
  readonly transversal: Map<number, Permutation>;
}

/**
 * The exact test, by a stabiliser chain (Schreier–Sims, in Knuth's form) whose base starts with the
 * goal's places. It knows, say, that `R` and `U` reach only one arrangement of corners in six.
 */
export class StabiliserChain {
  readonly #levels: readonly Level[];
  readonly #requirements: readonly Requirement[];
  readonly #identity: Permutation;

  constructor({ turns }: TurnSet, requirements: readonly Requirement[]) {
    this.#identity = Uint8Array.from(turns[0].keys());
    this.#requirements = [...requirements].sort((a, b) => a.members.length - b.members.length);
    const base = new Set([
      ...this.#requirements.flatMap(({ places }) => places),
      ...this.#identity,
    ]);
    this.#levels = Array.from(base, (place) => ({
      place,
      generators: [],
      transversal: new Map([[place, this.#identity]]),
    }));
    for (const turn of turns) this.#add(0, turn);
  }

  /** Looks for a permutation that takes each of the goal's places to where a member is now. */
  canReach(start: Permutation): boolean {
    const stickerAt = invert(start);
    const needs = this.#levels
      .map(({ place }) => this.#requirements.filter(({ places }) => places.includes(place)))
      .filter((requirements) => requirements.length > 0);
    let steps = 0;
    const extend = (depth: number, chosen: Permutation): boolean =>
      depth === needs.length ||
      ++steps > MAX_STEPS ||
      [...this.#levels[depth].transversal].some(
        ([place, step]) =>
          needs[depth].every(({ members }) => members.includes(stickerAt[chosen[place]])) &&
          extend(depth + 1, compose(step, chosen)),
      );
    return extend(0, this.#identity);
  }

  #contains(depth: number, permutation: Permutation): boolean {
    let rest = permutation;
    for (const { place, transversal } of this.#levels.slice(depth)) {
      if (rest[place] === place) continue;
      const step = transversal.get(rest[place]);
      if (!step) return false;
      rest = compose(rest, invert(step));
    }
    return true;
  }

  #add(depth: number, generator: Permutation): void {
    if (this.#contains(depth, generator)) return;
    const { place, generators, transversal } = this.#levels[depth];
    generators.push(generator);
    const pending = Array.from(transversal.values(), (step) => compose(step, generator));
    for (const permutation of pending) {
      const known = transversal.get(permutation[place]);
      if (known) {
        this.#add(depth + 1, compose(permutation, invert(known)));
      } else {
        transversal.set(permutation[place], permutation);
        pending.push(...generators.map((each) => compose(permutation, each)));
      }
    }
  }
}
