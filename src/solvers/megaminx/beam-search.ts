/** Beam search over the phases: only the shortest partial solutions go on to the next phase. */

import type { TaskContext } from '../../core/task.js';
import { mechanism } from '../../puzzles/megaminx/pieces.js';
import type { CutMove } from '../../puzzles/shared/cut/design.js';
import type { Orientation } from '../../puzzles/shared/cut/mechanism.js';
import {
  afterMoves,
  permutationOfMoves,
  type StickerPermutation,
} from '../../puzzles/shared/cut/pieces.js';
import { PhaseSearch } from './phase-search.js';
import type { LoadedPhase } from './tables.js';

/** A partial solution: the phases solved so far, with the puzzle held in one orientation. */
export interface Candidate {
  readonly orientation: Orientation;
  readonly permutation: StickerPermutation;
  /** The moves of each phase. */
  readonly phases: readonly (readonly CutMove[])[];
  readonly length: number;
}

export interface BeamOptions {
  /** How many candidates go on from each phase to the next. */
  readonly width: number;
  /** Gives up on candidates longer than this. */
  readonly maxLength?: number;
  /** Gives up at this `performance.now()`. */
  readonly deadline?: number;
}

/** A candidate more than this many moves longer than the shortest is dropped. */
const MAX_LENGTH_SPREAD = 3;

/** One empty candidate for each of the puzzle's 60 orientations. */
function initialCandidates(permutation: StickerPermutation): Candidate[] {
  return mechanism.orientations().map((orientation) => {
    const rotated = permutationOfMoves(mechanism, orientation.moves);
    const seen = new Uint8Array(permutation.length);
    permutation.forEach((place, home) => (seen[rotated[home]] = rotated[place]));
    return { orientation, permutation: seen, phases: [], length: 0 };
  });
}

function followedBy(candidate: Candidate, moves: readonly CutMove[]): Candidate {
  return {
    orientation: candidate.orientation,
    permutation: afterMoves(mechanism, candidate.permutation, moves),
    phases: [...candidate.phases, moves],
    length: candidate.length + moves.length,
  };
}

/** The shortest extensions of `candidates` through one more phase. None if a limit is reached. */
async function extend(
  candidates: readonly Candidate[],
  phase: LoadedPhase,
  { width, maxLength = Infinity, deadline = Infinity }: BeamOptions,
  context: TaskContext,
): Promise<Candidate[]> {
  const search = new PhaseSearch(phase);
  const starts = candidates.map(({ permutation }) => search.startOf(permutation));
  const found: Candidate[] = [];
  for (let length = candidates[0].length, longest = maxLength; length <= longest; length++) {
    for (const [at, candidate] of candidates.entries()) {
      for (const moves of search.solutions(starts[at], length - candidate.length)) {
        if (moves && found.push(followedBy(candidate, moves)) === width) return found;
        if (moves) longest = Math.min(longest, length + MAX_LENGTH_SPREAD);
        await context.checkpoint();
        if (performance.now() > deadline) return [];
      }
    }
  }
  return found;
}

/** Solves a position whose centres are at home, unless a limit of the beam is reached first. */
export async function beamSearch(
  permutation: StickerPermutation,
  chain: readonly LoadedPhase[],
  beam: BeamOptions,
  context: TaskContext,
): Promise<Candidate | undefined> {
  let candidates = initialCandidates(permutation);
  for (const phase of chain) {
    const width = phase === chain.at(-1) ? 1 : beam.width;
    candidates = await extend(candidates, phase, { ...beam, width }, context);
    if (candidates.length === 0) return undefined;
  }
  return candidates[0];
}
