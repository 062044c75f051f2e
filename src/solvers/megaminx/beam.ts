import type { TaskContext } from '../../core/task.js';
import { mechanism } from '../../puzzles/megaminx/pieces.js';
import type { CutMove } from '../../puzzles/shared/cut/design.js';
import type { Orientation } from '../../puzzles/shared/cut/mechanism.js';
import { afterMoves, effectOf, type Whereabouts } from '../../puzzles/shared/cut/pieces.js';
import { LinkSearch } from './link-search.js';
import type { LoadedLink } from './tables.js';

/** A way down the chain so far, on the puzzle as it is when held in some orientation. */
export interface Descent {
  readonly orientation: Orientation;
  readonly whereabouts: Whereabouts;
  /** The moves of each link. */
  readonly links: readonly (readonly CutMove[])[];
  readonly length: number;
}

export interface Beam {
  /** How many descents go on from each link to the next. */
  readonly width: number;
  /** Gives up on descents longer than this. */
  readonly maxLength?: number;
  /** Gives up at this `performance.now()`. */
  readonly deadline?: number;
}

/** A descent this much longer than the shortest is not worth its place in the beam. */
const SPREAD = 3;

/** The chain can start at any corner, three ways round. */
function everyStart(whereabouts: Whereabouts): Descent[] {
  return mechanism.orientations().map((orientation) => {
    const rotated = effectOf(mechanism, orientation.moves);
    const seen = new Uint8Array(whereabouts.length);
    whereabouts.forEach((place, home) => (seen[rotated[home]] = rotated[place]));
    return { orientation, whereabouts: seen, links: [], length: 0 };
  });
}

function followedBy(descent: Descent, moves: readonly CutMove[]): Descent {
  return {
    orientation: descent.orientation,
    whereabouts: afterMoves(mechanism, descent.whereabouts, moves),
    links: [...descent.links, moves],
    length: descent.length + moves.length,
  };
}

/** The shortest ways to take any of `descents` through one more link. None if it gives up. */
async function extend(
  descents: readonly Descent[],
  link: LoadedLink,
  { width, maxLength = Infinity, deadline = Infinity }: Beam,
  control: TaskContext,
): Promise<Descent[]> {
  const search = new LinkSearch(link);
  const starts = descents.map(({ whereabouts }) => search.startOf(whereabouts));
  const found: Descent[] = [];
  for (let length = descents[0].length, longest = maxLength; length <= longest; length++) {
    for (const [at, descent] of descents.entries()) {
      for (const moves of search.solutions(starts[at], length - descent.length)) {
        if (moves && found.push(followedBy(descent, moves)) === width) return found;
        if (moves) longest = Math.min(longest, length + SPREAD);
        await control.checkpoint();
        if (performance.now() > deadline) return [];
      }
    }
  }
  return found;
}

/** Solves a position whose centres are at home, unless the beam gives up. */
export async function descend(
  whereabouts: Whereabouts,
  chain: readonly LoadedLink[],
  beam: Beam,
  control: TaskContext,
): Promise<Descent | undefined> {
  let descents = everyStart(whereabouts);
  for (const link of chain) {
    const width = link === chain.at(-1) ? 1 : beam.width;
    descents = await extend(descents, link, { ...beam, width }, control);
    if (descents.length === 0) return undefined;
  }
  return descents[0];
}
