/** Runs a plan's steps in turn, carrying many candidates from each to the next. */

import { F, FACES, R, U } from '../../puzzles/cube/faces.js';
import { fixedCentres } from '../../puzzles/cube/orbits.js';
import { orientationWith, relabel } from '../../puzzles/cube/orientations.js';
import { range } from '../../util/numbers.js';
import { seededRandom } from '../../util/random.js';
import type { Pausable } from '../shared/pausable.js';
import { Candidate } from './candidate.js';
import type { Plan } from './plan.js';
import type { Step } from './steps/step.js';
import { sizeOf, turnOf } from './turns.js';

const RETRY_GROWTH = 4;
/** A lost beam runs to its last level, so it takes several times the memory of one that arrives. */
export const MAX_RETRY_WIDTH = 16_000;
const DETOUR_TURNS = 3;

/** An odd cube's fixed centres name its colours. On an even cube, any pair may go to any axis. */
function colorings(stickers: Uint8Array): Uint8Array[] {
  const size = sizeOf(stickers);
  const orientations =
    size % 2 === 1
      ? [fixedCentres(size).map((centre) => stickers[centre])]
      : [U, R, F].flatMap((up) => [U, R, F].map((front) => orientationWith(up, front)));
  return orientations.flatMap((colors) => (colors ? [relabel(stickers, colors)] : []));
}

/** Searches again, ever wider, while the beam is lost. */
function* runStep(
  step: Step,
  candidates: readonly Candidate[],
  width: number,
  wanted: number,
): ReturnType<Step['search']> {
  for (let tried = width; ; tried = Math.min(tried * RETRY_GROWTH, MAX_RETRY_WIDTH)) {
    const found = yield* step.search(candidates.slice(0, step.intake(tried)), tried, wanted);
    if (found.length > 0 || tried >= MAX_RETRY_WIDTH) return found;
  }
}

/**
 * The shortest candidate that is a 3x3, or `undefined` if none has fewer than `limit` turns.
 * `widthOf` is asked before each step.
 */
export function* reduce(
  stickers: Uint8Array,
  plan: Plan,
  widthOf: (step: number) => number,
  limit: number,
): Pausable<Candidate | undefined> {
  const random = seededRandom('phased');
  let starts = colorings(stickers).map((each) => Candidate.of(each));
  for (;;) {
    let candidates = starts;
    for (let at = 0; at < plan.length && candidates.length > 0; at++) {
      const width = widthOf(at);
      const found = yield* runStep(
        plan[at].step,
        candidates,
        width,
        plan.at(at + 1)?.step.intake(width) ?? 1,
      );
      candidates = found.map(({ candidate, turns }) => candidate.extended(at, turns));
      if (candidates.length > 0 && candidates[0].length >= limit) return undefined;
    }
    if (candidates.length > 0) return candidates[0];
    // Even the last retry can be lost. A few random turns make it another cube, and so a fresh try.
    const depths = Math.floor(sizeOf(stickers) / 2);
    const detour = range(DETOUR_TURNS).map(() =>
      turnOf(random(FACES.length), 1 + random(depths), 1),
    );
    starts = starts.map((start) => start.extended(0, detour));
  }
}
