/** A set of last-layer algorithms, and how to tell which of them a position needs. */

import { compose, type Permutation } from '../../search/goal/turn-set.js';
import { once } from '../../util/once.js';
import { effectOf, meets, requirementsOf } from './method.js';

export interface Case {
  /** `undefined` for a skip. */
  readonly name: string | undefined;
  /** The algorithm, with the turns of U that it needs before and after. */
  readonly moves: readonly string[];
}

const TURNS_OF_U = [[], ['U'], ["U'"], ['U2']];

/** `pieces` is the list that each algorithm solves, or keeps. */
export function recogniser(
  algorithms: Readonly<Record<string, string>>,
  pieces: string,
): (position: Permutation) => Case {
  const cases = once(() => {
    const turned = Object.entries(algorithms).flatMap(([name, text]) =>
      TURNS_OF_U.map((before) => ({ name, moves: [...before, ...text.split(' ')] })),
    );
    return [{ name: undefined, moves: [] }, ...turned]
      .flatMap(({ name, moves }) => TURNS_OF_U.map((end) => ({ name, moves: [...moves, ...end] })))
      .sort((a, b) => a.moves.length - b.moves.length)
      .map((each) => ({ ...each, effect: effectOf(each.moves) }));
  });
  return (position) => {
    const requirements = requirementsOf(pieces);
    const found = cases().find(({ effect }) => meets(compose(position, effect), requirements));
    if (!found) throw new Error(`No algorithm solves ${pieces}.`);
    return found;
  };
}
