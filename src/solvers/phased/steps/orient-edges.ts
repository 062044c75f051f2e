/**
 * Orients the wings: each must lie on the same side of its edge, low or high, as the half of the
 * middle edge that it matches. The front and back centres must be solvable by half turns.
 *
 * One half of each middle edge is chosen, with its wing, and the goal is to bring all that was
 * chosen to one side. Any even choice will do, so a cube has 1,024 starts.
 */

import { F } from '../../../puzzles/cube/faces.js';
import { range } from '../../../util/numbers.js';
import type { Pausable } from '../../shared/pausable.js';
import type { Problem } from '../beam/problem.js';
import { orbitOf } from '../beam/coordinate.js';
import { MaskPart, moveMask } from '../beam/parts.js';
import { scoresOf, type Graph } from '../beam/score-table.js';
import { SubsetPart } from '../beam/subset-part.js';
import { linear, mismatchTerm, tableTerm } from '../beam/terms.js';
import { rotationsKeeping } from '../candidate.js';
import { targetsIn } from '../turns.js';
import {
  axisPattern,
  EDGES,
  middleTargets,
  SIZE,
  solvableBy,
  WING_STICKERS,
  wingsOfMiddles,
  wingTargets,
} from './five-by-five.js';
import { FOUR_EDGES_TURNS, ORIENT_TURNS as TURNS } from './turn-sets.js';

/** The low slots, and the high ones. */
const SIDES = [0x555555, 0xaaaaaa];
const [WINGS, MIDDLES, FLIPS, CENTRES] = range(4);

export function orientGraph(): Graph {
  const symmetries = rotationsKeeping(SIZE, F).map(({ stickers }) =>
    targetsIn(stickers, WING_STICKERS),
  );
  return { part: new SubsetPart(wingTargets(TURNS), EDGES, symmetries), goals: SIDES };
}

export function* orientEdges(wingScores: Uint8Array): Pausable<Problem> {
  const { part: wingMasks } = orientGraph();
  const middles = middleTargets(TURNS);
  const flips = orbitOf(SIDES[0], TURNS.length, (mask, move) => moveMask(mask, middles[move]));
  const centres = axisPattern(F, TURNS);
  const flipScores = yield* scoresOf({ part: flips.coordinate, goals: SIDES.map(flips.valueFor) });
  const centreGoals = solvableBy(FOUR_EDGES_TURNS, F, centres);
  const centreScores = yield* scoresOf({ part: centres.coordinate, goals: centreGoals });

  const choices = flips.keys
    .map((chosen, value) => ({ chosen, value }))
    .filter(({ chosen }) => chosen & 1);
  const state = new Int32Array(4);
  const halves = [new Int32Array(2 ** EDGES), new Int32Array(2 ** EDGES)];
  /** The choices for half of the edges. A table of them makes each start two lookups. */
  const halfChoices = range(2 ** 6).map((choice) =>
    range(6).reduce((mask, edge) => mask | (1 << (2 * edge + ((choice >> edge) & 1))), 0),
  );
  return {
    turns: TURNS,
    parts: [wingMasks, new MaskPart(middles), flips.coordinate, centres.coordinate],
    terms: [
      tableTerm(WINGS, wingMasks, wingScores, linear(4)),
      mismatchTerm(WINGS, MIDDLES, 5),
      tableTerm(FLIPS, flips.coordinate, flipScores, linear(3)),
      tableTerm(CENTRES, centres.coordinate, centreScores, linear(3)),
    ],
    read(stickers, offer) {
      const wings = wingsOfMiddles(stickers);
      for (const choice of halfChoices) {
        halves[0][choice] = moveMask(choice, wings);
        halves[1][choice] = moveMask(choice << EDGES, wings);
      }
      state[CENTRES] = centres.read(stickers);
      for (const { chosen, value } of choices) {
        state[WINGS] = halves[0][chosen & 0xfff] | halves[1][chosen >> EDGES];
        state[MIDDLES] = chosen;
        state[FLIPS] = value;
        offer(state);
      }
    },
  };
}
