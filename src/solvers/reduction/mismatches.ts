/**
 * A beam search for a lightly scrambled cube, where reduction would spend hundreds of moves on what
 * a dozen can do. It minimises mismatches: pairs of neighbouring stickers that differ. A cube
 * without mismatches is solved.
 */

import type { TaskContext } from '../../core/task.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { clamp } from '../../util/numbers.js';
import { playTurns, pushTurn, type AxisTurn } from './axis-turn.js';
import { hashOf } from './hash.js';
import { StickerGrid } from './sticker-grid.js';

/** Five pairs in six differ on a random cube. Near that, the count is no guide to a solution. */
const MAX_MISMATCH_SHARE = 0.72;
/** Bounds on the work: the stickers in the candidates of one step, and in those of all steps. */
const STICKERS_PER_STEP = 30_000;
const MAX_STICKERS = 100_000_000;
const MAX_BEAM_WIDTH = 100;
/** The search ends after about this many steps without fewer mismatches. */
const MAX_STALLED_STEPS = 4;

interface Candidate {
  readonly cube: Cube;
  readonly turns: readonly AxisTurn[];
  readonly mismatches: number;
}

/** A candidate with one more move, which is not played unless it is kept. */
interface Extension {
  readonly candidate: Candidate;
  readonly turn: AxisTurn;
  readonly mismatches: number;
}

function countMismatches(cube: Cube): number {
  const grid = new StickerGrid(cube);
  let mismatches = 0;
  for (let axis = 0; axis < 3; axis++) {
    for (let layer = 1; layer < cube.size; layer++) {
      mismatches += grid.mismatchesBelow(axis, layer, 0);
    }
  }
  return mismatches;
}

/** Turns the layers from this one up against those below it, by moving whichever are fewer. */
function outerBlockTurn(size: number, axis: number, layer: number, quarters: number): AxisTurn {
  return 2 * layer < size
    ? [{ axis, first: 0, last: layer - 1, quarters: 4 - quarters }]
    : [{ axis, first: layer, last: size - 1, quarters }];
}

/**
 * An outer block turn changes only the mismatches along its own plane, so it is scored unplayed.
 */
function extensionsOf(candidate: Candidate): Extension[] {
  const { size } = candidate.cube;
  const grid = new StickerGrid(candidate.cube);
  const extensions: Extension[] = [];
  for (let axis = 0; axis < 3; axis++) {
    for (let layer = 1; layer < size; layer++) {
      const elsewhere = candidate.mismatches - grid.mismatchesBelow(axis, layer, 0);
      for (let quarters = 1; elsewhere < candidate.mismatches && quarters < 4; quarters++) {
        const mismatches = elsewhere + grid.mismatchesBelow(axis, layer, quarters);
        extensions.push({
          candidate,
          turn: outerBlockTurn(size, axis, layer, quarters),
          mismatches,
        });
      }
    }
  }
  return extensions;
}

/** Plays the best extensions that reach a cube not in `seen`, and adds those cubes to it. */
function bestOf(extensions: Extension[], width: number, seen: Set<number>): Candidate[] {
  const candidates: Candidate[] = [];
  for (const { candidate, turn, mismatches } of extensions.sort(
    (one, other) => one.mismatches - other.mismatches,
  )) {
    const cube = playTurns(candidate.cube, [turn]);
    const hash = hashOf(cube.stickers);
    if (seen.has(hash)) continue;
    seen.add(hash);
    const turns = [...candidate.turns];
    pushTurn(turns, turn);
    if (candidates.push({ cube, turns, mismatches }) === width) break;
  }
  return candidates;
}

/** The turns to the fewest mismatches that the search finds. A well scrambled cube gets none. */
export async function reduceMismatches(
  cube: Cube,
  context: TaskContext,
): Promise<readonly AxisTurn[]> {
  const { size, stickers } = cube;
  let best: Candidate = { cube, turns: [], mismatches: countMismatches(cube) };
  if (best.mismatches > MAX_MISMATCH_SHARE * 12 * size * (size - 1)) return [];

  const width = clamp(Math.round(STICKERS_PER_STEP / stickers.length), 2, MAX_BEAM_WIDTH);
  const seen = new Set([hashOf(cube.stickers)]);
  let candidates = [best];
  for (let stepsLeft = MAX_STALLED_STEPS; stepsLeft > 0 && best.mismatches > 0; stepsLeft--) {
    const extensions: Extension[] = [];
    for (const candidate of candidates) {
      extensions.push(...extensionsOf(candidate));
      await context.checkpoint();
    }
    candidates = bestOf(extensions, width, seen);
    if (candidates.length > 0 && candidates[0].mismatches < best.mismatches) {
      [best, stepsLeft] = [candidates[0], MAX_STALLED_STEPS];
    }
    if (seen.size * stickers.length > MAX_STICKERS) break;
  }
  return best.turns;
}
