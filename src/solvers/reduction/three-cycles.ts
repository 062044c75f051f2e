/** Finishes orbits three pieces at a time, inserting each cycle where most of its moves cancel. */

import type { TaskContext } from '../../core/task.js';
import { growthBy, insertTurns, isOnAxis, sliceTurn, type AxisTurn } from './axis-turn.js';
import { cycleTableOf, keyOf, type Algorithm, type Cycle } from './cycle-table.js';
import { placesAtEnd, SLOTS, stepBack, type Orbit } from './orbit.js';

/** More choice than this costs more time than it saves moves. */
const MAX_CYCLES = 48;

interface Insertion {
  readonly cycle: Cycle;
  readonly algorithm: Algorithm;
  readonly gap: number;
  readonly cost: number;
}

/** The 3-cycles that solve most pieces. There are none once the orbit is solved. */
function bestCycles({ kind, pieces, wanted = kind.solvedPieces }: Orbit): Cycle[] {
  const fits = (from: number, to: number): number => Number(pieces[from] === wanted[to]);
  let cycles: Cycle[] = [];
  let bestGain = 1;
  for (let a = 0; a < SLOTS; a++) {
    for (let b = 0; b < SLOTS && !fits(a, a); b++) {
      if (fits(b, b) || !fits(a, b)) continue;
      for (let c = 0; c < SLOTS; c++) {
        const gain = 1 + fits(b, c) + fits(c, a) - fits(c, c);
        // A cycle that solves all three would be met once from each of them.
        if (c === a || c === b || gain < bestGain || (gain === 3 && (b < a || c < a))) continue;
        if (gain > bestGain) [cycles, bestGain] = [[], gain];
        if (cycles.length < MAX_CYCLES) cycles.push([a, b, c]);
      }
    }
  }
  return cycles;
}

/** The moves saved where one end of an algorithm meets the turns from `at` on, in a direction. */
function savingAt(
  { layers }: Orbit,
  algorithm: Algorithm,
  turns: readonly AxisTurn[],
  at: number,
  direction: 1 | -1,
): number {
  let saving = 0;
  for (let depth = 0; 2 * depth < algorithm.length; depth++, at += direction) {
    const { axis, index, quarters } =
      algorithm[direction < 0 ? depth : algorithm.length - 1 - depth];
    if (at < 0 || at >= turns.length || !isOnAxis(turns[at], axis)) break;
    const growth = growthBy(turns[at], layers[index], quarters);
    saving += 1 - growth;
    if (turns[at].length + growth > 0) break;
  }
  return saving;
}

function cheapestInsertion(
  orbit: Orbit,
  turns: readonly AxisTurn[],
  insertionWindow: number,
): Insertion | undefined {
  const cycles = bestCycles(orbit);
  if (cycles.length === 0) return undefined;
  const table = cycleTableOf(orbit.kind);
  const places = placesAtEnd();
  let best: Insertion | undefined;
  let hasMoved = true;
  for (let gap = turns.length; gap >= Math.max(0, turns.length - insertionWindow); gap--) {
    for (const cycle of hasMoved ? cycles : []) {
      for (const algorithm of table[keyOf(places[cycle[0]], places[cycle[1]], places[cycle[2]])]) {
        const cost =
          algorithm.length -
          savingAt(orbit, algorithm, turns, gap - 1, -1) -
          savingAt(orbit, algorithm, turns, gap, 1);
        if (!best || cost < best.cost) best = { cycle, algorithm, gap, cost };
      }
    }
    if (gap > 0) hasMoved = stepBack(orbit, places, turns[gap - 1]);
  }
  return best;
}

/**
 * Solves these orbits, and leaves every other piece as it was. Cycles go within `insertionWindow`
 * turns of the end. The orbits are served round-robin, so that each can cancel with what the others
 * have inserted.
 */
export async function insertCycles(
  orbits: readonly Orbit[],
  unfinished: readonly AxisTurn[],
  insertionWindow: number,
  context: TaskContext,
): Promise<AxisTurn[]> {
  const turns = [...unfinished];
  const queue = orbits.map((orbit) => ({ ...orbit, pieces: orbit.pieces.slice() }));
  for (const orbit of queue) {
    const insertion = cheapestInsertion(orbit, turns, insertionWindow);
    if (!insertion) continue;
    const { pieces, layers } = orbit;
    const {
      algorithm,
      cycle: [a, b, c],
      gap,
    } = insertion;
    const steps = algorithm.map(({ axis, index, quarters }) =>
      sliceTurn(axis, layers[index], quarters),
    );
    insertTurns(turns, gap, steps);
    [pieces[b], pieces[c], pieces[a]] = [pieces[a], pieces[b], pieces[c]];
    queue.push(orbit);
    await context.checkpoint();
  }
  return turns;
}
