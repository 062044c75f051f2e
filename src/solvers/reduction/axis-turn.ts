/** The reduction solver's unit of work, the axis turn: all consecutive moves about one axis. */

import { MAX_SOLVE_SIZE } from '../../core/limits.js';
import { playMoves, type Cube } from '../../puzzles/cube/cube.js';
import { moveOf, type BlockTurn, type CubeMove } from '../../puzzles/cube/move.js';

/**
 * Disjoint blocks of one axis, in order, each of 1 to 3 quarters. Neighbouring layers that turn
 * alike are always one block, so a turn's length is its cost in the block metric.
 */
export type AxisTurn = readonly BlockTurn[];

/** The empty turn. Nothing merges with it, so in a list it is a barrier that nothing spans. */
export const NO_TURN: AxisTurn = [];

export function sliceTurn(axis: number, layer: number, quarters: number): AxisTurn {
  return [{ axis, first: layer, last: layer, quarters }];
}

export function isOnAxis(turn: AxisTurn, axis: number): boolean {
  return turn.length > 0 && turn[0].axis === axis;
}

export function shareAxis(one: AxisTurn, other: AxisTurn): boolean {
  return other.length > 0 && isOnAxis(one, other[0].axis);
}

export function quartersAt(turn: AxisTurn, layer: number): number {
  for (const { first, last, quarters } of turn) {
    if (layer <= last) return layer >= first ? quarters : 0;
  }
  return 0;
}

export function invertTurn(turn: AxisTurn): AxisTurn {
  return turn.map(({ axis, first, last, quarters }) => ({
    axis,
    first,
    last,
    quarters: 4 - quarters,
  }));
}

export function invertTurns(turns: readonly AxisTurn[]): AxisTurn[] {
  return turns.map(invertTurn).reverse();
}

/** The turn that moves each layer from `lowest` to `highest` by its entry in `amounts`. */
export function turnOf(
  axis: number,
  amounts: Uint8Array,
  lowest: number,
  highest: number,
): AxisTurn {
  const blocks: BlockTurn[] = [];
  for (let first = lowest, last = lowest; first <= highest; first = ++last) {
    const quarters = amounts[first];
    while (last < highest && amounts[last + 1] === quarters) last++;
    if (quarters !== 0) blocks.push({ axis, first, last, quarters });
  }
  return blocks;
}

const sums = new Uint8Array(MAX_SOLVE_SIZE);

/** Two turns of one axis as one. Neither may be empty, but the result can be. */
export function combine(one: AxisTurn, other: AxisTurn): AxisTurn {
  const lowest = Math.min(one[0].first, other[0].first);
  const highest = Math.max(one[one.length - 1].last, other[other.length - 1].last);
  sums.fill(0, lowest, highest + 1);
  for (const turn of [one, other]) {
    for (const { first, last, quarters } of turn) {
      for (let layer = first; layer <= last; layer++) sums[layer] = (sums[layer] + quarters) & 3;
    }
  }
  return turnOf(one[0].axis, sums, lowest, highest);
}

/** How many blocks longer a turn gets when one more slice of its axis joins it: −2 to 2. */
export function growthBy(turn: AxisTurn, layer: number, quarters: number): number {
  const below = quartersAt(turn, layer - 1);
  const above = quartersAt(turn, layer + 1);
  const before = quartersAt(turn, layer);
  const after = (before + quarters) & 3;
  return (
    startsBlock(below, after) +
    startsBlock(after, above) -
    startsBlock(below, before) -
    startsBlock(before, above)
  );
}

/** 1 if a layer that turns by `quarters` opens a block, given how the layer below it turns. */
export function startsBlock(below: number, quarters: number): number {
  return quarters !== 0 && quarters !== below ? 1 : 0;
}

/** Adds a turn to the end of a list, merging and cancelling it with the one that was last. */
export function pushTurn(turns: AxisTurn[], turn: AxisTurn): void {
  const last = turns.at(-1) ?? NO_TURN;
  if (!shareAxis(last, turn)) {
    turns.push(turn);
    return;
  }
  turns.pop();
  const merged = combine(last, turn);
  if (merged.length > 0) turns.push(merged);
}

/** Inserts turns before `turns[gap]`, in place, merging and cancelling at both ends. */
export function insertTurns(turns: AxisTurn[], gap: number, inserted: readonly AxisTurn[]): void {
  const tail = turns.splice(gap);
  for (const turn of inserted) pushTurn(turns, turn);
  for (const turn of tail) pushTurn(turns, turn);
}

export function lengthOf(turns: readonly AxisTurn[]): number {
  return turns.reduce((length, turn) => length + turn.length, 0);
}

export function widthOf(turn: AxisTurn): number {
  return turn.reduce((width, { first, last }) => width + last - first + 1, 0);
}

export function movesOf(size: number, turns: readonly AxisTurn[]): CubeMove[] {
  return turns.flat().map((block) => moveOf(size, block));
}

export function playTurns(cube: Cube, turns: readonly AxisTurn[]): Cube {
  return playMoves(cube, movesOf(cube.size, turns));
}
