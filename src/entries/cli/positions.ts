/** What `solve` and `svg` share: each line of their input is a state or a scramble. */

import { readEvent } from '../../api/events/list.js';
import { loadPuzzle, type Puzzle } from '../../api/load-puzzle.js';
import { CubeError } from '../../core/errors.js';
import { readChoice } from '../../core/options.js';
import { modelOf, type Position, type StateOptions } from '../../core/puzzle.js';
import { DIALECTS, type NotationOptions } from '../../core/syntax.js';
import { looksLikeState } from '../../element/io/text-kind.js';
import { PUZZLES, type PuzzleId } from '../../registry/puzzles.js';
import { runBatch, type TaskHooks } from './batch.js';
import { UsageError, type Flags, type FlagValues } from './flags.js';
import { readLines, STANDARD_INPUT, type Line } from './lines.js';
import type { Streams } from './subcommand.js';

export const PUZZLE_FLAGS = {
  puzzle: {
    value: 'ID',
    short: 'p',
    help: Object.keys(PUZZLES)
      .join(', ')
      .replace(/(.{35,}?) /, '$1\n'),
  },
  size: { value: 'N', short: 'n', help: "A cube's size; 3 if left out" },
  event: { value: 'ID', short: 'e', help: 'A WCA event, such as 333, 444bf, minx or fto' },
} satisfies Flags;

export const POSITION_FLAGS = {
  text: { value: 'TEXT', short: 't', help: 'One state or scramble, in place of files' },
  ...PUZZLE_FLAGS,
  notation: { value: 'NAME', help: `How moves are read: ${DIALECTS.join(', ')}` },
  faceOrder: { value: 'FACES', help: "The order of a state's faces; URFDLB if left out" },
} satisfies Flags;

export type PositionValues = FlagValues<typeof POSITION_FLAGS>;

/** Reads a state or a scramble. */
export type PositionReader = (text: string, warn: (message: string) => void) => Position;

function attempt<Result>(action: () => Result): Result | CubeError {
  try {
    return action();
  } catch (error) {
    if (error instanceof CubeError && error.code !== 'invalid-option') return error;
    throw error;
  }
}

/** A solvable state wins. Other text is moves if it can be, unless it looks like a mistyped state. */
function readPosition(
  puzzle: Puzzle,
  text: string,
  stateOptions: StateOptions,
  notationOptions: NotationOptions,
): Position {
  const solved = puzzle.solved();
  const state = attempt(() => puzzle.from(text, stateOptions));
  const isSolvable = !(state instanceof CubeError) && !attempt(() => state.validate());
  if (!isSolvable && !looksLikeState(text, modelOf(solved))) {
    const scrambled = attempt(() => solved.apply(text, notationOptions));
    if (!(scrambled instanceof CubeError)) return scrambled;
    if (state instanceof CubeError) throw scrambled;
  }
  if (state instanceof CubeError) throw state;
  return state;
}

export async function positionReader(values: PositionValues): Promise<PositionReader> {
  const { event, faceOrder } = values;
  if (event !== undefined && (values.puzzle ?? values.size) !== undefined) {
    throw new UsageError('Give --event, or --puzzle and --size, not both.');
  }
  const { puzzle: id, size } = event === undefined ? values : readEvent(event);
  const puzzle = await loadPuzzle(id as PuzzleId, { size: size as number | undefined });
  const notation = readChoice('notation', values.notation, DIALECTS);
  return (text, warn) =>
    readPosition(
      puzzle,
      text,
      { faceOrder },
      { notation, onWarning: ({ message }) => warn(message) },
    );
}

/** Answers each line of the input. A blank line gets a blank one. */
export function answerLines(
  text: string | undefined,
  operands: readonly string[],
  streams: Streams,
  answer: (text: string, hooks: TaskHooks) => Promise<string>,
): Promise<number> {
  if (text !== undefined) {
    if (operands.length > 0) throw new UsageError('Give --text or files, not both.');
    return runBatch(
      { items: [{ place: '--text' }], task: (_, hooks) => answer(text, hooks) },
      streams,
    );
  }
  const files = operands.length > 0 ? operands : [STANDARD_INPUT];
  return runBatch<Line>(
    {
      items: readLines(files, streams.stdin),
      task: async (line, hooks) => (line.text.trim() === '' ? '' : answer(line.text, hooks)),
      isTyped: files.includes(STANDARD_INPUT) && streams.stdin.isTTY,
    },
    streams,
  );
}
