/**
 * A head start for a cube that is only lightly mixed, where reduction would spend hundreds of moves
 * on what a dozen can do. It counts rifts, the pairs of neighbouring stickers that differ,
 * and follows the moves that close most. A cube without rifts is solved.
 */

import type { TaskContext } from '../../core/task.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { clamp } from '../../util/numbers.js';
import { Board } from './board.js';
import { hashOf } from './hash.js';
import { playTurns, pushTurn, type AxisTurn } from './turn.js';

/** Five pairs in six differ on a random cube. Near that, rifts say nothing about the way home. */
const MOST_RIFT_SHARE = 0.72;
/** How many stickers the drafts of one step hold, and those of all steps. */
const STICKERS_PER_STEP = 30_000;
const MOST_STICKERS = 100_000_000;
const WIDEST_BEAM = 100;
/** The search ends after about this many steps that bring no fewer rifts. */
const PATIENCE = 4;

interface Draft {
  readonly cube: Cube;
  readonly turns: readonly AxisTurn[];
  readonly rifts: number;
}

/** A draft with one more move, which is not played unless it is kept. */
interface Extension {
  readonly draft: Draft;
  readonly turn: AxisTurn;
  readonly rifts: number;
}

function riftsIn(cube: Cube): number {
  const board = new Board(cube);
  let rifts = 0;
  for (let axis = 0; axis < 3; axis++) {
    for (let layer = 1; layer < cube.size; layer++) rifts += board.riftsBelow(axis, layer, 0);
  }
  return rifts;
}

/** Turns the layers from this one up against those below it, by moving whichever are fewer. */
function shear(size: number, axis: number, layer: number, quarters: number): AxisTurn {
  return 2 * layer < size
    ? [{ axis, first: 0, last: layer - 1, quarters: 4 - quarters }]
    : [{ axis, first: layer, last: size - 1, quarters }];
}

/** A shear changes the rifts along its own plane and no others, so it need not be played. */
function extensionsOf(draft: Draft): Extension[] {
  const { size } = draft.cube;
  const board = new Board(draft.cube);
  const extensions: Extension[] = [];
  for (let axis = 0; axis < 3; axis++) {
    for (let layer = 1; layer < size; layer++) {
      const elsewhere = draft.rifts - board.riftsBelow(axis, layer, 0);
      for (let quarters = 1; elsewhere < draft.rifts && quarters < 4; quarters++) {
        const rifts = elsewhere + board.riftsBelow(axis, layer, quarters);
        extensions.push({ draft, turn: shear(size, axis, layer, quarters), rifts });
      }
    }
  }
  return extensions;
}

/** Plays the best extensions that reach a cube not in `seen`, and adds those cubes to it. */
function bestOf(extensions: Extension[], width: number, seen: Set<number>): Draft[] {
  const drafts: Draft[] = [];
  for (const { draft, turn, rifts } of extensions.sort((one, other) => one.rifts - other.rifts)) {
    const cube = playTurns(draft.cube, [turn]);
    const hash = hashOf(cube.stickers);
    if (seen.has(hash)) continue;
    seen.add(hash);
    const turns = [...draft.turns];
    pushTurn(turns, turn);
    if (drafts.push({ cube, turns, rifts }) === width) break;
  }
  return drafts;
}

/** The turns to the fewest rifts that a beam search finds. A well mixed cube gets none. */
export async function untangle(cube: Cube, control: TaskContext): Promise<readonly AxisTurn[]> {
  const { size, stickers } = cube;
  let best: Draft = { cube, turns: [], rifts: riftsIn(cube) };
  if (best.rifts > MOST_RIFT_SHARE * 12 * size * (size - 1)) return [];

  const width = clamp(Math.round(STICKERS_PER_STEP / stickers.length), 2, WIDEST_BEAM);
  const seen = new Set([hashOf(cube.stickers)]);
  let drafts = [best];
  for (let patience = PATIENCE; patience > 0 && best.rifts > 0; patience--) {
    const extensions: Extension[] = [];
    for (const draft of drafts) {
      extensions.push(...extensionsOf(draft));
      await control.checkpoint();
    }
    drafts = bestOf(extensions, width, seen);
    if (drafts.length > 0 && drafts[0].rifts < best.rifts) [best, patience] = [drafts[0], PATIENCE];
    if (seen.size * stickers.length > MOST_STICKERS) break;
  }
  return best.turns;
}
