import type { Solver } from '../../core/job.js';
import { solutionOf, type Solution } from '../../core/solution.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { writeMoves, type CubeMove } from '../../puzzles/cube/move.js';
import { shallowSolution } from '../shared/shallow-cube.js';
import { finish } from './finish.js';
import { SIZE } from './moves.js';
import { Reducer } from './reducer.js';
import { loadTables } from './tables.js';

const DEFAULT_TIME_MS = 500;
/** How long to look for an answer within `maxLength`, where `timeMs` is less. */
const PATIENCE_MS = 10_000;

/** Each round carries this many times more candidates than the last, and takes about that much longer. */
const GROWTH = 4;
const FIRST_BREADTH = 100;
const LAST_BREADTH = FIRST_BREADTH * GROWTH ** 3;

interface StageName {
  readonly name: string;
  readonly description: string;
}

const STAGES: readonly StageName[] = [
  {
    name: 'First axis',
    description: 'Gather the centres of two opposite colours on two opposite faces.',
  },
  {
    name: 'Other axes',
    description: 'Sort the other centres by axis, and line up the edge pieces for pairing.',
  },
  { name: 'Centres and edges', description: 'Finish the centres and pair the edges.' },
  { name: '3x3', description: 'Solve what is left as a 3x3.' },
];

const SHORTEST: StageName = { name: 'Solve', description: 'Undo the few turns that were made.' };

function describe(
  names: readonly StageName[],
  parts: readonly (readonly CubeMove[])[],
  optimal: boolean,
): Solution {
  return solutionOf({
    strategy: 'three-phase',
    metric: 'outer-block',
    length: parts.flat().length,
    optimal,
    stages: parts
      .map((moves, stage) => ({ ...names[stage], moves: writeMoves(SIZE, moves) }))
      .filter(({ moves }) => moves !== ''),
  });
}

/** Rejects with `tables` rather than generate them: the general solver can answer sooner. */
export const solveThreePhase: Solver<Cube> = async (cube, limits, job) => {
  const shallow = shallowSolution(cube, 'outer-block');
  if (shallow) return describe([SHORTEST], [shallow], true);

  const { timeMs = DEFAULT_TIME_MS, maxLength = Infinity } = limits;
  const reducer = new Reducer(cube.stickers, await loadTables(job, 'host'));
  const start = performance.now();
  let reduction = await reducer.reduce(FIRST_BREADTH, job);
  let best: Solution | undefined;

  for (let breadth = FIRST_BREADTH; ; breadth *= GROWTH) {
    // The 3x3 gets as long as all before it took, or what is left if no other round would fit.
    const spent = performance.now() - start;
    const left = timeMs - spent;
    const isLast = breadth === LAST_BREADTH || left < 2 * GROWTH * spent;
    const isOvertime = best !== undefined && best.length > maxLength && left <= 0;
    const share = isLast && !isOvertime ? Math.max(left, 0) : spent;
    const turns = await finish(cube, reduction, { timeMs: share }, job);

    const solution = describe(STAGES, [...reduction, turns], false);
    if (!best || solution.length < best.length) {
      best = solution;
      job.report({ phase: 'search', best });
    }
    const deadline = start + (best.length > maxLength ? Math.max(timeMs, PATIENCE_MS) : timeMs);
    if (breadth === LAST_BREADTH || performance.now() >= deadline) return best;
    reduction = await reducer.improve(reduction, breadth * GROWTH, job, deadline);
  }
};
