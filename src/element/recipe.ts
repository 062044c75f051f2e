import { CubeError, type CubeWarning } from '../core/errors.js';
import { checkText } from '../core/limits.js';
import { readChoice } from '../core/options.js';
import { modelOf, type Position, type PuzzleKit } from '../core/puzzle.js';
import { DIALECTS, type NotationOptions } from '../core/syntax.js';
import { withMoveErrors, readAlgorithm, type Algorithm } from '../notation/algorithm.js';
import { invertAll, writeAll } from '../notation/moves.js';
import { Timeline } from '../player/timeline.js';
import { identitiesOf } from '../render/view-options.js';
import { once } from '../util/once.js';
import type { CubeInputs } from './inputs.js';

export const RECIPE_INPUTS = [
  'puzzle',
  'requestedSize',
  'state',
  'faceOrder',
  'scramble',
  'seed',
  'alg',
  'anchor',
  'notation',
] as const;

/** The inputs from which a timeline is built. The published `CubeInputs` lacks the internal one. */
export type Recipe = Pick<CubeInputs, keyof CubeInputs & (typeof RECIPE_INPUTS)[number]>;

/** A recipe, carried out. */
export interface Build {
  readonly timeline: Timeline;
  readonly recipe: Recipe;
  readonly scramble: Algorithm;
  /** In standard notation. One that the element drew keeps its layout. */
  readonly scrambleMoves: () => string;
  /** What `anchor="end"` adds after the scramble. */
  readonly setUp: readonly unknown[];
  readonly warnings: readonly CubeWarning[];
}

export function wantsRandom({ scramble }: Recipe): boolean {
  return typeof scramble === 'string' && /^\s*random\s*$/i.test(scramble);
}

export function recipeOf(inputs: Recipe): Recipe {
  return Object.fromEntries(RECIPE_INPUTS.map((name) => [name, inputs[name]])) as Recipe;
}

/** An empty attribute is no state. */
export function stateOf({ state }: Recipe): string | undefined {
  if (state == null) return undefined;
  const text = checkText(typeof state === 'object' ? String(state) : state, 'invalid-state');
  return text.trim() === '' ? undefined : text;
}

/** The standard order is no order at all: it needs no reader, and suits every format. */
export function faceOrderOf({ faceOrder }: Recipe): string | undefined {
  return faceOrder === 'URFDLB' || !faceOrder ? undefined : faceOrder;
}

export function readOrigin(recipe: Recipe, kit: PuzzleKit): Position {
  const state = stateOf(recipe);
  const asked = kit.model(recipe.requestedSize as number | undefined);
  if (state === undefined) return asked.solved();
  const origin = kit.read(state, { faceOrder: faceOrderOf(recipe) });
  const { name } = modelOf(origin);
  if (recipe.requestedSize == null || name === asked.name) return origin;
  throw new CubeError('invalid-state', `state is a ${name}, but size asks for a ${asked.name}.`);
}

/**
 * Throws a `CubeError` at a bad input. `ownScramble` is one that the element drew or loaded: it
 * stands in for the recipe's, and is in standard notation whatever the page's dialect.
 */
export function build(recipe: Recipe, origin: Position, ownScramble?: string): Build {
  const model = modelOf(origin);
  const { syntax } = model;
  const warnings: CubeWarning[] = [];
  const options: NotationOptions = {
    notation: readChoice('notation', recipe.notation, DIALECTS),
    onWarning: (warning) => warnings.push(warning),
  };
  const scramble =
    ownScramble === undefined
      ? readAlgorithm(syntax, recipe.scramble ?? '', options)
      : readAlgorithm(syntax, ownScramble);
  const algorithm = readAlgorithm(syntax, recipe.alg ?? '', options);
  const scrambled = withMoveErrors(scramble, () => model.play(origin, scramble.moves));

  // The algorithm's rotations go first, so that its case shows upright, whichever way up it ends.
  const setUp =
    readChoice('anchor', recipe.anchor, ['start', 'end']) === 'end'
      ? [...(model.netRotation?.(algorithm.moves) ?? []), ...invertAll(syntax, algorithm.moves)]
      : [];
  const backwards = { ...algorithm, leaves: setUp.length > 0 ? algorithm.leaves.toReversed() : [] };
  const start = withMoveErrors(backwards, () => model.play(scrambled, setUp));

  const timeline: Timeline = new Timeline(start, () =>
    timeline.carried(identitiesOf(model.shape, origin), [...scramble.moves, ...setUp]),
  );
  if (algorithm.tree.length > 0) {
    withMoveErrors(algorithm, () => timeline.insert({ moves: algorithm.moves, algorithm }));
  }
  const scrambleMoves = once(() => ownScramble ?? writeAll(syntax, scramble.moves));
  return { timeline, recipe, scramble, scrambleMoves, setUp, warnings };
}
