import { modelOf, type Model, type Position } from '../core/puzzle.js';
import { kitIfLoaded, loadKit, readPuzzleId } from '../registry/puzzles.js';
import {
  build,
  faceOrderOf,
  readOrigin,
  recipeOf,
  RECIPE_INPUTS,
  stateOf,
  wantsRandom,
  type Build,
  type Recipe,
} from './recipe.js';

export interface BuilderHost {
  readonly inputs: Recipe;
  drawScramble(model: Model, signal: AbortSignal): Promise<string>;
  /** `isFinal` is false while a random scramble is still to come. */
  onBuilt(built: Build, isFinal: boolean): void;
  onFailed(error: unknown): void;
}

/** A random scramble, kept for as long as the inputs that it was drawn for. */
interface Drawn {
  readonly key: string;
  readonly controller: AbortController;
  readonly arrived: Promise<void>;
  moves?: string;
}

/** Turns the inputs into a timeline: at once if it can, else when the lazy parts have arrived. */
export class Builder {
  /** Pending while the newest inputs wait for something. It never rejects. */
  loading: Promise<void> | undefined;
  /** Text that the element wrote into `scramble`, and the puzzle, if it was drawn at random. */
  ownScramble: { readonly text: string; readonly drawnFor?: Model } | undefined;
  /** Text that the element wrote into `state`, and the position that it stands for. */
  ownState: { readonly text: string; readonly position: Position } | undefined;
  readonly #host: BuilderHost;
  #recipe: Recipe | undefined;
  #drawn: Drawn | undefined;

  constructor(host: BuilderHost) {
    this.#host = host;
  }

  /** Rebuilds if an input has changed, or if told to. */
  sync(force = false): void {
    const { inputs } = this.#host;
    const seen = this.#recipe;
    if (!force && seen && RECIPE_INPUTS.every((name) => Object.is(seen[name], inputs[name]))) {
      return;
    }
    const recipe = recipeOf(inputs);
    this.#recipe = recipe;
    this.#attempt(recipe);
  }

  #attempt(recipe: Recipe): void {
    this.loading = undefined;
    try {
      const id = readPuzzleId(recipe.puzzle);
      const state = stateOf(recipe);
      const kit = kitIfLoaded(id, state, { faceOrder: faceOrderOf(recipe) });
      if (!kit) {
        this.#retryAfter(recipe, loadKit(id));
        return;
      }
      const origin = readOrigin(recipe, kit);
      const own = this.ownState;
      // Read back, typed colours could be named afresh, and a half-painted cube would jump.
      const isOwn = own && own.text === state && modelOf(own.position) === modelOf(origin);
      this.#buildFrom(recipe, isOwn ? own.position : origin);
    } catch (error) {
      this.#host.onFailed(error);
    }
  }

  #buildFrom(recipe: Recipe, origin: Position): void {
    const model = modelOf(origin);
    const own = recipe.scramble === this.ownScramble?.text ? this.ownScramble : undefined;
    if (own?.drawnFor && own.drawnFor !== model) {
      // It was random for another puzzle, so this one gets its own.
      this.#host.inputs.scramble = 'random';
      this.sync();
      return;
    }
    const drawn = this.#drawFor(recipe, model);
    const built = build(recipe, origin, drawn ? (drawn.moves ?? '') : own?.text);
    const isWaiting = drawn !== undefined && drawn.moves === undefined;
    if (isWaiting) this.#retryAfter(recipe, drawn.arrived);
    this.#host.onBuilt(built, !isWaiting);
  }

  #drawFor(recipe: Recipe, model: Model): Drawn | undefined {
    const key = wantsRandom(recipe) ? JSON.stringify([model.name, recipe.seed ?? null]) : undefined;
    if (this.#drawn?.key === key) return this.#drawn;
    this.#drawn?.controller.abort();
    if (key === undefined) return (this.#drawn = undefined);
    const controller = new AbortController();
    const arrived = this.#host.drawScramble(model, controller.signal).then((moves) => {
      drawn.moves = moves;
    });
    const drawn: Drawn = { key, controller, arrived };
    // A failed draw is forgotten, so that the next rebuild tries again.
    arrived.catch(() => {
      if (this.#drawn === drawn) this.#drawn = undefined;
    });
    return (this.#drawn = drawn);
  }

  #retryAfter(recipe: Recipe, wait: Promise<unknown>): void {
    const isNewest = (): boolean => {
      this.sync();
      return this.#recipe === recipe;
    };
    this.loading = wait.then(
      () => {
        if (isNewest()) this.#attempt(recipe);
      },
      (error: unknown) => {
        if (!isNewest()) return;
        this.loading = undefined;
        this.#host.onFailed(error);
      },
    );
  }
}
