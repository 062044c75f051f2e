import { BlockedMove, type Model, type Position } from '../core/puzzle.js';
import type { MoveSyntax, NotationOptions } from '../core/syntax.js';
import { warnOfUnknownOptions } from '../core/unknown-options.js';
import { expand, type Expansion } from './expand.js';
import { parse } from './parser.js';
import { diagnose, invalidMove } from './scanner.js';
import type { Sequence } from './tree.js';

/** Move text with its syntax tree and its expanded list of moves. */
export interface Algorithm<Move = unknown> extends Expansion<Move> {
  readonly text: string;
  readonly tree: Sequence<Move>;
}

export function readAlgorithm<Move>(
  syntax: MoveSyntax<Move>,
  text: string,
  options?: NotationOptions,
): Algorithm<Move> {
  const tree = parse(syntax, text, options ?? {});
  const { moves, leaves } = expand(syntax, tree);
  const onWarning = options?.onWarning;
  const textOf = (step: number): string => text.slice(leaves[step].start, leaves[step].end);
  const doubt = onWarning && syntax.review?.(moves, textOf);
  if (doubt) {
    const { step, code, problem, suggestion } = doubt;
    onWarning({ code, ...diagnose(text, leaves[step], problem, suggestion) });
  }
  return { text, tree, moves, leaves };
}

/** Runs `play`, and turns a `BlockedMove` into an error that points into the algorithm's text. */
export function withMoveErrors<T>(algorithm: Algorithm, play: () => T): T {
  try {
    return play();
  } catch (error) {
    if (!(error instanceof BlockedMove)) throw error;
    throw invalidMove(
      algorithm.text,
      algorithm.leaves[error.step],
      error.message,
      error.suggestion,
    );
  }
}

/** What `Position.apply` does, for any puzzle. */
export function applyText<P extends Position, Move>(
  model: Model<P, Move>,
  position: P,
  text: string,
  options?: NotationOptions,
): P {
  warnOfUnknownOptions(options, ['notation', 'onWarning']);
  const algorithm = readAlgorithm(model.syntax, text, options);
  return withMoveErrors(algorithm, () => model.play(position, algorithm.moves));
}
