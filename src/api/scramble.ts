import { MAX_MOVES, MAX_SOLVE_SIZE, tooLarge } from '../core/limits.js';
import { invalidOption, readChoice } from '../core/options.js';
import type { Progress } from '../core/solution.js';
import { warnOfUnknownOptions } from '../core/unknown-options.js';
import { checkSize } from '../puzzles/cube/size.js';
import { readPuzzleId, type PuzzleId } from '../registry/puzzles.js';
import { SCRAMBLERS } from '../registry/scramblers.js';
import { strategiesFor } from '../registry/strategies.js';
import { LazyModule } from '../util/lazy.js';
import { randomFor } from '../util/random.js';
import type { ScrambleInput } from '../workers/tasks.js';
import { runCall } from './call.js';
import { poolOf } from './dispatch.js';
import type { EventId } from './events/list.js';
import { readHosting, type HostingOptions } from './hosting.js';
import { readSearchNumbers } from './search-numbers.js';
import type { Practice } from './trainer.js';

const SCRAMBLE_METHODS = ['random-state', 'random-moves'] as const;
type ScrambleMethod = (typeof SCRAMBLE_METHODS)[number];

export interface ScrambleOptions extends HostingOptions, Practice {
  /** A WCA event, which decides the puzzle and the form of the scramble. */
  readonly event?: EventId | null;
  readonly puzzle?: PuzzleId | null;
  readonly size?: number | null;
  /** With `index`, fixes the scramble on every machine. */
  readonly seed?: string | number | null;
  readonly index?: number;
  /** By default the WCA's choice for the puzzle, or `random-moves` if `length` is given. */
  readonly method?: ScrambleMethod;
  /** How many random moves. */
  readonly length?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

const OPTION_NAMES: readonly (keyof ScrambleOptions)[] = [
  'event',
  'puzzle',
  'size',
  'stage',
  'case',
  'seed',
  'index',
  'method',
  'length',
  'signal',
  'onProgress',
  'tablesUrl',
  'workerUrl',
];

const events = new LazyModule('The event scrambler', () => import('./events/index.js'));
const trainer = new LazyModule('The trainer', () => import('./trainer.js'));

async function generate(options: ScrambleOptions): Promise<string> {
  if (options.event != null) return (await events.load()).scrambleEvent(options, generate);
  const id = readPuzzleId(options.puzzle);
  const { usesRandomMoves, loadRandomMoves } = SCRAMBLERS[id];
  const { index, length } = readSearchNumbers(options);
  const size = checkSize(id === 'cube' ? options.size : undefined);
  const input: ScrambleInput = { size, seed: options.seed?.toString(), index };
  const usual = length !== undefined || usesRandomMoves?.(size) ? 'random-moves' : 'random-state';
  const { signal, onProgress } = options;

  if ((options.stage ?? options.case) != null) {
    if (length !== undefined) {
      throw invalidOption('length', length, 'left out for a stage or a case');
    }
    readChoice('method', options.method, ['random-state']);
    const { scrambleForPractice } = await trainer.load();
    const request = { ...readHosting(options), signal, onProgress };
    return scrambleForPractice(
      randomFor(input),
      id === 'cube' ? size : undefined,
      options,
      request,
    );
  }

  if (readChoice('method', options.method ?? usual, SCRAMBLE_METHODS) === 'random-moves') {
    if ((length ?? 0) > MAX_MOVES) throw tooLarge('Too many moves', MAX_MOVES);
    const { randomMoves } = await new LazyModule('The scrambler', loadRandomMoves).load();
    return randomMoves(randomFor(input), { size, length });
  }

  if (length !== undefined) throw invalidOption('length', length, 'left out for a random state');
  if (size > MAX_SOLVE_SIZE) {
    throw tooLarge(`Size ${size} is too large for a random state`, MAX_SOLVE_SIZE);
  }
  const { tablesUrl, workerUrl } = readHosting(options);
  const pool = await poolOf(strategiesFor({ id, size })[0].id, workerUrl);
  return pool.run('scramble', input, { signal, onProgress, tablesUrl });
}

/**
 * A WCA-style scramble, by default for a 3x3.
 *
 * @example
 * const moves = await scramble({ puzzle: 'pyraminx', seed: 'final', index: 2 });
 *
 * @example
 * const moves = await scramble({ stage: 'pll' });
 */
export async function scramble(options: ScrambleOptions = {}): Promise<string> {
  warnOfUnknownOptions(options, OPTION_NAMES);
  return runCall(options, (controls) => generate({ ...options, ...controls }));
}
