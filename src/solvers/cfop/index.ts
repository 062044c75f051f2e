/** CFOP: a cross, four pairs, and the last layer in two algorithms. */

import type { Job, Solver } from '../../core/job.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { range } from '../../util/numbers.js';
import { recogniser } from '../shared/algorithm-set.js';
import { Attempt, cheapest, continuations, requirementsOf } from '../shared/method.js';
import { captionOf } from '../shared/stage.js';
import { OLL, PLL } from './algorithms.js';
import { messages } from './messages.js';

const CROSS = 'DF DR DB DL';
/** In the order in which `y` moves them. */
const PAIRS = ['FR DFR', 'FL DFL', 'BL DBL', 'BR DBR'];
/** Each rotation that may come before a pair, and by how many slots it moves the pairs. */
const REGRIPS = [
  ['', 0],
  ['y', 1],
  ["y'", 3],
] as const;
/** The quickest moves for the hands, and those for a pair that they cannot solve. */
const PAIR_MOVES = ['U R L', 'U R L F'];
/** No pair needs more with `F`. Without it, a longer one is not worth having. */
const MAX_PAIR_LENGTH = 11;
/** How many solves go on from each stage. */
const WIDTH = 6;

export const recogniseOll = recogniser(OLL, '* U*:oriented');
export const recognisePll = recogniser(PLL, '*');

interface WithPairs {
  readonly attempt: Attempt;
  /** The pairs that have had their stage, as indices into `PAIRS`. */
  readonly slots: readonly number[];
  readonly cost: number;
}

async function nextPairs(from: WithPairs, moveSet: string, job: Job): Promise<WithPairs[]> {
  const caption = captionOf(messages, 'cfop.pair', { number: from.slots.length + 1 });
  const found: WithPairs[] = [];
  for (const [rotation, steps] of REGRIPS) {
    const held = from.attempt.rotated(rotation);
    const done = from.slots.map((slot) => (slot + steps) % PAIRS.length);
    for (const slot of range(PAIRS.length).filter((each) => !done.includes(each))) {
      const slots = [...done, slot].sort();
      // Listed pair by pair, so that every search shares the same few tables.
      const requirements = [CROSS, ...slots.map((each) => PAIRS[each])].flatMap(requirementsOf);
      const step = { moveSet, requirements, count: 2, maxLength: MAX_PAIR_LENGTH };
      for (const attempt of await continuations([held], step, job)) {
        found.push({ attempt: attempt.staged(caption, PAIRS[slot]), slots, cost: attempt.cost });
      }
    }
  }
  return found;
}

async function withNextPair(solves: readonly WithPairs[], job: Job): Promise<WithPairs[]> {
  const found: WithPairs[] = [];
  for (const moveSet of PAIR_MOVES) {
    for (const solve of solves) found.push(...(await nextPairs(solve, moveSet, job)));
    if (found.length > 0) break;
  }
  // Different rotations often lead to the same cube.
  const seen = new Set<string>();
  return cheapest(found, Infinity).filter(({ attempt }) => {
    const views = ['', 'y', 'y2', "y'"].map((turn) => String(attempt.rotated(turn).position));
    return seen.size < seen.add(views.sort()[0]).size;
  });
}

function withLastLayer(attempt: Attempt): Attempt {
  let now = attempt;
  for (const [id, recognise] of [
    ['cfop.oll', recogniseOll],
    ['cfop.pll', recognisePll],
  ] as const) {
    const { name, moves } = recognise(now.position);
    const caption = name
      ? captionOf(messages, id, { case: name })
      : captionOf(messages, `${id}-skip`);
    now = now.after(moves).staged(caption, 'U*');
  }
  return now;
}

/** The cross is on D, or with `hold: 'any'` in whichever colour leads to the shortest solve. */
export const solveCfop: Solver<Cube> = async (cube, { hold }, job) => {
  const starts = Attempt.startsOf(cube, hold);
  const step = {
    moveSet: 'U R F D L B',
    requirements: requirementsOf(CROSS),
    count: hold === 'any' ? 4 * WIDTH : WIDTH,
  };
  let solves: WithPairs[] = (await continuations(starts, step, job)).map((attempt) => ({
    attempt: attempt.staged(captionOf(messages, 'cfop.cross'), CROSS),
    slots: [],
    cost: attempt.cost,
  }));
  for (let pairs = 0; pairs < PAIRS.length; pairs++) {
    solves = await withNextPair(pairs === 0 ? solves : solves.slice(0, WIDTH), job);
  }
  const [best] = cheapest(
    solves.map(({ attempt }) => withLastLayer(attempt)),
    1,
  );
  return best.toSolution('cfop');
};
