import type { ScrambleOptions } from '../api/scramble.js';
import { modelOf, type Model } from '../core/puzzle.js';
import { readAlgorithm } from '../notation/algorithm.js';
import { kitIfLoaded, loadKit, readPuzzleId } from '../registry/puzzles.js';
import { build, faceOrderOf, readOrigin, recipeOf, stateOf, type Recipe } from './recipe.js';

export interface Rescramble {
  /** The puzzle to draw a scramble for. */
  readonly model: Model;
  /** The inputs that put that scramble into effect. */
  readonly inputsWith: (scramble: string) => Partial<Recipe>;
}

/** Works out what `randomize()` will write. It throws if the other inputs could not be built. */
export async function prepare(
  host: Recipe,
  { puzzle, size }: ScrambleOptions,
): Promise<Rescramble> {
  const present = recipeOf(host);
  const presentId = readPuzzleId(present.puzzle);
  const id = readPuzzleId(puzzle ?? presentId);
  const kit =
    kitIfLoaded(id, stateOf(present), { faceOrder: faceOrderOf(present) }) ?? (await loadKit(id));
  const isSame =
    id === presentId && (size == null || kit.model(size) === modelOf(readOrigin(present, kit)));
  const switched = isSame ? {} : { puzzle: id, requestedSize: size, state: null, alg: null };
  const recipe = { ...present, ...switched };
  const origin = readOrigin(recipe, kit);
  readAlgorithm(modelOf(origin).syntax, recipe.alg ?? '', { notation: recipe.notation });
  build({ ...recipe, alg: null }, origin, '');

  function inputsWith(scramble: string): Partial<Recipe> {
    try {
      build(recipe, origin, scramble);
      return { ...switched, scramble };
    } catch {
      // Its parts are each good, so this is a jam: the scramble needs the solved shape to itself.
      return { ...switched, scramble, state: null, alg: null };
    }
  }
  return { model: modelOf(origin), inputsWith };
}
