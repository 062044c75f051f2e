/** Scrambles for the WCA's events, in the forms that TNoodle gives them. */

import { invalidOption } from '../../core/options.js';
import { joinMoves, type Progress } from '../../core/solution.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { checkSize } from '../../puzzles/cube/size.js';
import type { PuzzleId } from '../../registry/puzzles.js';
import { pick, randomFor, type Random } from '../../util/random.js';
import { dispatcher } from '../dispatch.js';
import { readHosting, type HostingOptions } from '../hosting.js';
import { readSearchNumbers } from '../search-numbers.js';
import { withFreeEnds, type Neighbours } from './ends.js';
import { readEvent, type WcaEvent } from './list.js';

/** The options of `scramble` that an event leaves open. */
interface DrawOptions extends HostingOptions {
  readonly puzzle?: PuzzleId | null;
  readonly size?: number | null;
  readonly seed?: string | number | null;
  readonly index?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Options that would make a scramble other than the event's. */
const EXCLUDED_OPTIONS = ['method', 'length', 'stage', 'case'] as const;

type EventOptions = DrawOptions &
  Readonly<Partial<Record<'event' | (typeof EXCLUDED_OPTIONS)[number], unknown>>>;

/** Hides the solver's phases from a fewest-moves competitor, at both ends of the scramble. */
const PADDING = ["R'", "U'", 'F'];

/** With no time limit, the solver's answer depends on the position alone, so seeds repeat. */
const FIRST_OF_20 = { timeMs: 0, maxLength: 20 };

/** What turns the centres about x, z and y, by size. An even cube has none, and is simply rotated. */
const REORIENTING_MOVES: Readonly<Record<number, readonly string[]>> = {
  3: ['Rw', 'Fw', 'Uw'],
  4: ['x', 'z', 'y'],
  5: ['3Rw', '3Fw', '3Uw'],
};

/** A 5x5's last turn along the cut that each reorienting move uses, with only its axis after it. */
const SAME_CUT: Partial<Record<string, RegExp>> = {
  '3R': / Lw\S*(?=(?: [RL]\S*)*$)/,
  '3F': / Bw\S*(?=(?: [FB]\S*)*$)/,
  '3U': / Dw\S*(?=(?: [UD]\S*)*$)/,
};

/** One of 24, all equally likely: a move that chooses the top, and one that chooses the front. */
function randomOrientation(random: Random, size: number): string {
  const [x, z, y] = REORIENTING_MOVES[size];
  return joinMoves([
    pick(random, ['', x, `${x}2`, `${x}'`, z, `${z}'`]),
    pick(random, ['', y, `${y}2`, `${y}'`]),
  ]);
}

/** Drops the turns that the first move of `orientation` would repeat. */
function withoutSameCut(moves: string, orientation: string): string {
  const sameCut = SAME_CUT[orientation.slice(0, 2)];
  return sameCut?.test(moves) ? withoutSameCut(moves.replace(sameCut, ''), orientation) : moves;
}

function checkOptions(
  options: EventOptions,
  { id, puzzle, size }: WcaEvent & { id: string },
): void {
  const refuse = (name: keyof EventOptions): never => {
    throw invalidOption(name, options[name], `left out for the event ${id}`);
  };
  for (const name of EXCLUDED_OPTIONS) if (options[name] != null) refuse(name);
  if ((options.puzzle ?? puzzle) !== puzzle) refuse('puzzle');
  if (size !== undefined && checkSize(options.size ?? size) !== size) refuse('size');
}

/** `draw` makes a puzzle's usual scramble. */
export async function scrambleEvent(
  options: EventOptions,
  draw: (options: DrawOptions) => Promise<string>,
): Promise<string> {
  const event = readEvent(options.event);
  checkOptions(options, event);
  const { id, puzzle, size = 3, format } = event;
  const { signal, onProgress } = options;
  const { index } = readSearchNumbers(options);
  const hosting = { ...readHosting(options), signal, onProgress };
  const seedFor = (purpose: string): string | undefined =>
    options.seed == null ? undefined : `${purpose}:${options.seed}`;

  // Events on one puzzle must not share their scrambles, when one seed serves a whole competition.
  const seed = format ? seedFor(id) : options.seed;
  const moves = await draw({ ...hosting, puzzle, size, seed, index });
  const random = randomFor({ seed: seedFor(`${id} ends`), index });
  const solve = async (cube: Cube): Promise<string> =>
    (await dispatcher.solveWith('two-phase', cube, { ...hosting, ...FIRST_OF_20 })).moves;
  const beside = (neighbours: Neighbours): Promise<string> =>
    withFreeEnds(moves, neighbours, random, solve);

  if (format === 'fewest-moves') {
    const middle = await beside({ before: PADDING.at(-1), after: PADDING[0] });
    return joinMoves([...PADDING, middle, ...PADDING]);
  }
  if (format !== 'blindfolded') return moves;
  const orientation = randomOrientation(random, size);
  const start =
    size === 3 ? await beside({ after: orientation }) : withoutSameCut(moves, orientation);
  return joinMoves([start, orientation]);
}
