/**
 * A stage takes the shortest way to its own goal, which can lead away from a nearly solved cube.
 * So first look for a short solution, by meeting a list of the nearest positions half way.
 */

import {
  FACE_TURN_CUBIES,
  multiply,
  SOLVED_CUBIES,
  type Cubies,
} from '../../puzzles/cube/cubies.js';
import { rankOrientation, rankPermutation } from '../../search/ranking.js';
import { once } from '../../util/once.js';
import { firstTurnIn, FOLLOWERS, invertTurns, NO_TURN } from '../shared/face-turns.js';

const LISTED_DEPTH = 3;
const SEARCHED_DEPTH = 2;

interface Route {
  readonly turns: readonly number[];
  readonly cubies: Cubies;
}

function keyOf({ corners, twists, edges, flips }: Cubies): string {
  const places = `${rankPermutation(corners)} ${rankPermutation(edges)}`;
  return `${places} ${rankOrientation(twists, 3)} ${rankOrientation(flips, 2)}`;
}

function extend({ turns, cubies }: Route): Route[] {
  const routes: Route[] = [];
  for (let rest = FOLLOWERS[turns.at(-1) ?? NO_TURN]; rest !== 0; rest &= rest - 1) {
    const turn = firstTurnIn(rest);
    routes.push({ turns: [...turns, turn], cubies: multiply(cubies, FACE_TURN_CUBIES[turn]) });
  }
  return routes;
}

/** So near to solved, no two routes lead to the same position. */
const endings = once(() => {
  const levels: Route[][] = [[{ turns: [], cubies: SOLVED_CUBIES }]];
  for (let depth = 0; depth < LISTED_DEPTH; depth++) levels.push(levels[depth].flatMap(extend));
  return new Map(levels.flat().map(({ turns, cubies }) => [keyOf(cubies), invertTurns(turns)]));
});

/** A shortest solution, if five turns will do. No cube may be nearer than `lowerBound` says. */
export function shallowTurns(
  cubies: Cubies,
  lowerBound: (cubies: Cubies) => number,
): number[] | undefined {
  let routes: Route[] = [{ turns: [], cubies }];
  for (let left = SEARCHED_DEPTH; left >= 0; left--) {
    routes = routes.filter((route) => lowerBound(route.cubies) <= left + LISTED_DEPTH);
    for (const route of routes) {
      const ending = endings().get(keyOf(route.cubies));
      if (ending) return [...route.turns, ...ending];
    }
    if (left > 0) routes = routes.flatMap(extend);
  }
  return undefined;
}
