/** Writes a solution out in stages. */

import { solutionOf, type Solution } from '../../core/solution.js';
import { writeMoves, type CubeMove } from '../../puzzles/cube/move.js';
import type { Caption } from '../shared/stage.js';

/** Some moves of a stage. The parts of one stage share the same caption object. */
export interface StagePart {
  readonly caption: Caption;
  readonly moves: readonly CubeMove[];
}

interface CaptionedMove {
  readonly caption: Caption;
  move: CubeMove;
}

/**
 * Joins turns of one block that meet where steps do. The sum goes to the earlier stage, whose goal
 * the later turn keeps.
 */
function merged(parts: readonly StagePart[]): CaptionedMove[] {
  const kept: CaptionedMove[] = [];
  for (const { caption, moves } of parts) {
    for (const move of moves) {
      const isSameBlock = (other: CubeMove): boolean =>
        other.face === move.face && other.inner === move.inner;
      let at = kept.length - 1;
      while (at >= 0 && kept[at].move.face % 3 === move.face % 3 && !isSameBlock(kept[at].move)) {
        at--;
      }
      if (at < 0 || !isSameBlock(kept[at].move)) {
        kept.push({ caption, move });
        continue;
      }
      const amount = (kept[at].move.amount + move.amount) & 3;
      if (amount === 0) kept.splice(at, 1);
      else kept[at].move = { ...move, amount };
    }
  }
  return kept;
}

export function describe(size: number, parts: readonly StagePart[], optimal = false): Solution {
  const moves = merged(parts);
  const stages = [...new Set(moves.map(({ caption }) => caption))].map((caption) => ({
    ...caption,
    moves: writeMoves(
      size,
      moves.filter((each) => each.caption === caption).map(({ move }) => move),
    ),
  }));
  return solutionOf({
    strategy: 'phased',
    metric: 'outer-block',
    length: moves.length,
    optimal,
    stages,
  });
}
