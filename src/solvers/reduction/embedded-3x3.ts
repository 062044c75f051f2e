/** Solves the 3x3 embedded in a big cube: its corners, and one piece for each edge. */

import type { Job } from '../../core/job.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { cubiesOf, FACE_TURNS, type Cubies } from '../../puzzles/cube/cubies.js';
import { blockOf } from '../../puzzles/cube/move.js';
import { CORNER_FACES, cornerSlots, EDGE_FACES, placementOf } from '../../puzzles/cube/orbits.js';
import { mod, parityOf, range, sum } from '../../util/numbers.js';
import { solveCubies } from '../two-phase/index.js';
import { pushTurn, type AxisTurn } from './axis-turn.js';
import { wingOrbitsOf } from './orbit.js';

/**
 * An even cube has no middle edges, so one wing represents each edge, and the 3x3's solution solves
 * those wings too. Wings `2e` and `2e + 1` belong to edge `e`, as do the slots so numbered.
 */
function edgesFromWings(wings: Uint8Array): Pick<Cubies, 'edges' | 'flips'> {
  const edges = new Uint8Array(EDGE_FACES.length);
  const flips = new Uint8Array(EDGE_FACES.length);
  const unfilled = new Set(range(EDGE_FACES.length));
  for (const start of unfilled) {
    // Once a wing is chosen its partner cannot be, so the wing beside the partner must be.
    for (let slot = 2 * start; unfilled.delete(slot >> 1);) {
      edges[slot >> 1] = wings[slot] >> 1;
      flips[slot >> 1] = (wings[slot] ^ slot) & 1;
      slot = wings.indexOf(wings[slot] ^ 1) ^ 1;
    }
  }
  return { edges, flips };
}

/** A solvable 3x3 whose solution solves the corners and any middle edges of this cube. */
function embedded3x3(cube: Cube): Cubies {
  const { stickers, size } = cube;
  if (size % 2 === 1) return cubiesOf(stickers, size);
  const { pieces, twists } = placementOf(stickers, cornerSlots(size), CORNER_FACES);
  const { edges, flips } = edgesFromWings(wingOrbitsOf(cube)[0].pieces);
  flips[0] ^= sum(flips) & 1;
  if (parityOf(edges) !== parityOf(pieces)) [edges[0], edges[1]] = [edges[1], edges[0]];
  return { corners: Uint8Array.from(pieces), twists: Uint8Array.from(twists), edges, flips };
}

/** Face turns that take the corners and any middle edges to the faces named by their colours. */
export async function solveEmbedded3x3(cube: Cube, job: Job): Promise<AxisTurn[]> {
  const turns: AxisTurn[] = [];
  for (const faceTurn of await solveCubies(embedded3x3(cube), {}, job)) {
    const block = blockOf(cube.size, FACE_TURNS[faceTurn]);
    pushTurn(turns, [{ ...block, quarters: mod(block.quarters, 4) }]);
  }
  return turns;
}
