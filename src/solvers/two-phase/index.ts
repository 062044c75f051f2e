/** Kociemba's two-phase solver for the 3x3: when to stop its search, and its stages. */

import { CubeError } from '../../core/errors.js';
import type { Job, SolveLimits, Solver } from '../../core/job.js';
import { solutionOf, type Solution } from '../../core/solution.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { cubiesOf, type Cubies } from '../../puzzles/cube/cubies.js';
import { F, FACE_LETTERS, opposite, R, U } from '../../puzzles/cube/faces.js';
import { once } from '../../util/once.js';
import { quarterTurnsOnlyOf, startOfSuffix, writeTurns } from '../shared/face-turns.js';
import { MAX_LENGTH_TIMEOUT_MS } from '../shared/max-length.js';
import { captionOf } from '../shared/stage.js';
import { messages } from './messages.js';
import { TwoPhaseSearch } from './search.js';
import { loadPhases, searchSoonest, type Phases } from './tables.js';

const DEFAULT_TIME_MS = 60;
const DEFAULT_MAX_LENGTH = 21;
/** Solutions this short cost next to nothing to rule out, so they are never missed. */
const ALWAYS_PROVED_DEPTH = 7;

/** Indexed by a face on the axis. */
const PHASE_2_BY_AXIS = [U, R, F].map((face) => quarterTurnsOnlyOf(face));
/** Kept, since formatting them takes a twentieth of a first answer's time. */
const CAPTIONS_BY_AXIS = [U, R, F].map((face) =>
  once(() => {
    const values = { faces: [FACE_LETTERS[face], FACE_LETTERS[opposite(face)]] };
    return [
      captionOf(messages, 'two-phase.phase-1', values),
      captionOf(messages, 'two-phase.phase-2', values),
    ];
  }),
);

interface TwoPhaseLimits extends SolveLimits {
  /** How many more phase 2 attempts to make after the first answer within `maxLength`. */
  readonly probes?: number;
}

interface SearchResult {
  readonly turns: number[];
  readonly optimal: boolean;
}

async function searchOn(
  phases: Phases,
  cubies: Cubies,
  { maxLength = DEFAULT_MAX_LENGTH, timeMs = 0, probes = 0 }: TwoPhaseLimits,
  job: Job,
  onImproved?: (turns: number[]) => void,
): Promise<SearchResult> {
  const search = new TwoPhaseSearch(cubies, phases, Math.max(maxLength, DEFAULT_MAX_LENGTH));
  const start = performance.now();
  let lastProbe = Infinity;
  let reported: number[] | undefined;
  for (const steps = search.run(); !steps.next().done;) {
    const { best, provedDepth } = search;
    if (best && provedDepth >= ALWAYS_PROVED_DEPTH) {
      const isSettled = best.length <= maxLength || provedDepth >= maxLength;
      if (isSettled) lastProbe = Math.min(lastProbe, search.probes + probes);
      const isDone = search.probes >= lastProbe;
      const limitMs = isDone ? timeMs : Math.max(timeMs, MAX_LENGTH_TIMEOUT_MS);
      if ((isDone || !isSettled) && performance.now() - start >= limitMs) break;
      if (best !== reported) onImproved?.(best);
      reported = best;
    }
    await job.checkpoint();
  }
  if (!search.best) throw new CubeError('unsolvable', 'No turns solve this cube.');
  return { turns: search.best, optimal: search.isOptimal };
}

/** A brief search does not wait for the whole table. */
async function runSearch(
  cubies: Cubies,
  limits: TwoPhaseLimits,
  job: Job,
  onImproved?: (turns: number[]) => void,
): Promise<SearchResult> {
  const { maxLength = DEFAULT_MAX_LENGTH, timeMs = 0, probes = 0 } = limits;
  const isBrief = timeMs <= DEFAULT_TIME_MS && maxLength >= DEFAULT_MAX_LENGTH && probes === 0;
  const search = (phases: Phases): Promise<SearchResult> =>
    searchOn(phases, cubies, limits, job, onImproved);
  return isBrief ? searchSoonest(job, search) : search(await loadPhases(job));
}

/**
 * Solves a valid position, as indices into `FACE_TURNS`. Without `timeMs` the answer depends on
 * nothing but the arguments. Seeded scrambles are made of such answers, so they must not change.
 */
export async function solveCubies(
  cubies: Cubies,
  searchLimits: TwoPhaseLimits,
  job: Job,
): Promise<number[]> {
  return (await runSearch(cubies, searchLimits, job)).turns;
}

/** Stages tell what happens to the cube, not how the turns were found: that may be backwards. */
function describe({ turns, optimal }: SearchResult): Solution {
  const splits = PHASE_2_BY_AXIS.map((set) => startOfSuffix(turns, set));
  const split = Math.min(...splits);
  const [first, second] = CAPTIONS_BY_AXIS[splits.indexOf(split)]();
  const stages = [
    { ...first, moves: writeTurns(turns.slice(0, split)) },
    { ...second, moves: writeTurns(turns.slice(split)) },
  ];
  return solutionOf({
    length: turns.length,
    metric: 'face',
    optimal,
    strategy: 'two-phase',
    stages,
  });
}

export const solveTwoPhase: Solver<Cube> = async (cube, limits, job) => {
  const searchLimits = {
    timeMs: limits.timeMs ?? DEFAULT_TIME_MS,
    maxLength: Math.min(limits.maxLength ?? DEFAULT_MAX_LENGTH, DEFAULT_MAX_LENGTH),
  };
  const report = (turns: number[]): void =>
    job.report({ phase: 'search', best: describe({ turns, optimal: false }) });
  return describe(await runSearch(cubiesOf(cube.stickers), searchLimits, job, report));
};
