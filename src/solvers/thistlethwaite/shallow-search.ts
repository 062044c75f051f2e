/**
 * A stage takes the shortest path to its own goal, which can lead away from a nearly solved cube.
 * So a meet-in-the-middle search first looks for a short solution of the whole cube.
 */

import {
  FACE_TURN_CUBIES,
  multiply,
  SOLVED_CUBIES,
  type Cubies,
} from '../../puzzles/cube/cubies.js';
import { rankOrientation, rankPermutation } from '../../search/ranking.js';
import { once } from '../../util/once.js';
import { firstTurnIn, invertTurns, NEXT_TURNS, NO_TURN } from '../shared/face-turns.js';

const LISTED_DEPTH = 3;
const SEARCHED_DEPTH = 2;

interface SearchNode {
  readonly turns: readonly number[];
  readonly cubies: Cubies;
}

function keyOf({ corners, twists, edges, flips }: Cubies): string {
  const places = `${rankPermutation(corners)} ${rankPermutation(edges)}`;
  return `${places} ${rankOrientation(twists, 3)} ${rankOrientation(flips, 2)}`;
}

function extend({ turns, cubies }: SearchNode): SearchNode[] {
  const nodes: SearchNode[] = [];
  for (let rest = NEXT_TURNS[turns.at(-1) ?? NO_TURN]; rest !== 0; rest &= rest - 1) {
    const turn = firstTurnIn(rest);
    nodes.push({ turns: [...turns, turn], cubies: multiply(cubies, FACE_TURN_CUBIES[turn]) });
  }
  return nodes;
}

/** The solution of each position within `LISTED_DEPTH`. At this depth, each has only one. */
const nearSolutions = once(() => {
  const levels: SearchNode[][] = [[{ turns: [], cubies: SOLVED_CUBIES }]];
  for (let depth = 0; depth < LISTED_DEPTH; depth++) levels.push(levels[depth].flatMap(extend));
  return new Map(levels.flat().map(({ turns, cubies }) => [keyOf(cubies), invertTurns(turns)]));
});

/** A shortest solution, if five turns will do. `lowerBound` must never overestimate. */
export function shallowTurns(
  cubies: Cubies,
  lowerBound: (cubies: Cubies) => number,
): number[] | undefined {
  let nodes: SearchNode[] = [{ turns: [], cubies }];
  for (let remaining = SEARCHED_DEPTH; remaining >= 0; remaining--) {
    nodes = nodes.filter((node) => lowerBound(node.cubies) <= remaining + LISTED_DEPTH);
    for (const node of nodes) {
      const rest = nearSolutions().get(keyOf(node.cubies));
      if (rest) return [...node.turns, ...rest];
    }
    if (remaining > 0) nodes = nodes.flatMap(extend);
  }
  return undefined;
}
