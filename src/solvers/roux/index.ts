/** Roux: two blocks, the top corners in one algorithm, and the last six edges. */

import type { Job, Solver } from '../../core/job.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { recogniser } from '../shared/algorithm-set.js';
import { Attempt, cheapest, continuations, requirementsOf } from '../shared/method.js';
import { captionOf } from '../shared/stage.js';
import { CMLL } from './algorithms.js';
import { messages } from './messages.js';

const FIRST_BLOCK = 'L DL FL BL DFL DBL';
const SECOND_BLOCK = 'R DR FR BR DFR DBR';
const CORNERS = 'UFR UFL UBR UBL';
const LAST_SIX = 'UF UR UB UL DF DB U F D B';

/** How many answers each search gives. */
const [FIRST_BLOCKS, SECOND_BLOCKS, ENDINGS] = [4, 3, 3];

export const recogniseCmll = recogniser(CMLL, `${FIRST_BLOCK} ${SECOND_BLOCK} ${CORNERS}`);

function withCorners(attempt: Attempt): Attempt {
  const { name, moves } = recogniseCmll(attempt.position);
  const caption = name
    ? captionOf(messages, 'roux.cmll', { case: name })
    : captionOf(messages, 'roux.cmll-skip');
  return attempt.after(moves).staged(caption, CORNERS);
}

async function withLastSix(attempt: Attempt, job: Job): Promise<Attempt[]> {
  const step = { moveSet: 'M U', requirements: requirementsOf('*'), count: ENDINGS };
  const caption = captionOf(messages, 'roux.edges');
  return (await continuations([attempt], step, job)).map((end) => end.staged(caption, LAST_SIX));
}

/** The first block is in the colours of L and D, or with `hold: 'any'` in the best of all 24. */
export const solveRoux: Solver<Cube> = async (cube, { hold }, job) => {
  const firstBlocks = await continuations(
    Attempt.startsOf(cube, hold),
    { moveSet: 'U R F D B r M', requirements: requirementsOf(FIRST_BLOCK), count: FIRST_BLOCKS },
    job,
  );
  const secondBlocks = await continuations(
    firstBlocks.map((each) => each.staged(captionOf(messages, 'roux.first-block'), FIRST_BLOCK)),
    { moveSet: 'U R r M', requirements: requirementsOf(SECOND_BLOCK), count: SECOND_BLOCKS },
    job,
  );
  const solves: Attempt[] = [];
  for (const blocks of secondBlocks) {
    const staged = blocks.staged(captionOf(messages, 'roux.second-block'), SECOND_BLOCK);
    solves.push(...(await withLastSix(withCorners(staged), job)));
  }
  return cheapest(solves, 1)[0].toSolution('roux');
};
