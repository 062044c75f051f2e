import type { Pausable } from '../../shared/pausable.js';
import { BeamSearch } from '../beam/beam-search.js';
import type { Problem } from '../beam/problem.js';
import type { Candidate, Rotation } from '../candidate.js';
import type { Turn } from '../turns.js';

/** A candidate, perhaps held another way, and turns that take it to a step's goal. */
export interface Continuation {
  readonly candidate: Candidate;
  readonly turns: readonly Turn[];
}

/** One search in the chain that reduces a cube to a 3x3. */
export interface Step {
  /** How many candidates are worth its while, for a beam of this width. */
  intake(width: number): number;
  /** Up to `wanted` continuations. They, like the candidates, are shortest first. */
  search(candidates: readonly Candidate[], width: number, wanted: number): Pausable<Continuation[]>;
}

export interface BeamOptions {
  /** The ways to hold each candidate, if there is a choice. */
  readonly rotations?: readonly Rotation[];
  /** This step's width, as a multiple of the chain's. */
  readonly breadth: number;
  /** How many candidates it takes, as a multiple of its width. */
  readonly intake: number;
}

export function beamStep(problem: Problem, { rotations, breadth, intake }: BeamOptions): Step {
  return {
    intake: (width) => Math.ceil(width * breadth * intake),
    *search(candidates, width, wanted) {
      const starts = candidates.flatMap(
        (each) => rotations?.map((way) => each.rotated(way)) ?? each,
      );
      const paths = yield* new BeamSearch(problem, starts, Math.ceil(width * breadth)).run(wanted);
      return paths.map(({ start, turns }) => ({ candidate: starts[start], turns }));
    },
  };
}
