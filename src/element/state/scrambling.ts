/** The lazy part of scrambling. */

import { scramble, type ScrambleOptions } from '../../api/scramble.js';
import { CubeError } from '../../core/errors.js';
import { type Model, type PuzzleKit } from '../../core/puzzle.js';
import type { Dialect } from '../../core/syntax.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { kitIfLoaded, loadKit, readPuzzleId } from '../../registry/puzzles.js';
import type { Change } from './change.js';
import type { Actor } from './history.js';
import { hostedBy } from './hosting.js';
import { entriesOf, type Inputs } from './inputs.js';
import { respell } from './spelling.js';
import type { Current } from './state.js';
import type { Store } from './store.js';
import { dropState, planSwitch } from './switching.js';
import {
  buildTimeline,
  faceOrderOf,
  modelAskedFor,
  readStart,
  stateOf,
} from './timeline-builder.js';

export function drawScramble(
  store: Store,
  { id, size }: Model,
  options: ScrambleOptions,
): Promise<string> {
  const seed = options.seed ?? (store.state.inputs.seed.value as string | null);
  return scramble({ ...hostedBy(store, options), puzzle: readPuzzleId(id), size, seed });
}

interface ScramblePlan {
  /** The puzzle to draw a scramble for. */
  readonly model: Model;
  /** The change that puts that scramble into effect. */
  readonly changeFor: (moves: string) => Change;
}

/** Blanks do not count, since a page may use them to hide pieces. */
function startsUnsolvable(inputs: Inputs, kit: PuzzleKit): boolean {
  try {
    readStart(inputs, kit).validate();
    return false;
  } catch (error) {
    return error instanceof CubeError && error.code === 'unsolvable' && error.reason !== 'blank';
  }
}

/** What was painted or loaded makes way for a scramble. What the page set stays, if it is legal. */
function makeWay(inputs: Inputs, kit: PuzzleKit, shown: Model): Partial<Inputs> {
  const dropsState =
    stateOf(inputs) !== undefined &&
    (inputs.state.origin !== 'page' || startsUnsolvable(inputs, kit));
  return {
    ...(dropsState && dropState(shown, modelAskedFor(inputs, kit), 'random')),
    ...(inputs.alg.origin !== 'page' && entriesOf({ alg: null }, 'random')),
  };
}

/** Works out what a new scramble will write. It throws if the other inputs could not be built. */
async function planScramble(
  present: Inputs,
  shown: Model,
  options: ScrambleOptions,
): Promise<ScramblePlan> {
  const presentId = readPuzzleId(present.puzzle.value);
  const puzzle = readPuzzleId(options.puzzle ?? presentId);
  const { size } = options;
  const kit =
    kitIfLoaded(puzzle, stateOf(present), { faceOrder: faceOrderOf(present) }) ??
    (await loadKit(puzzle));
  const isSame = puzzle === presentId && (size == null || kit.model(size) === shown);
  const written = isSame
    ? makeWay(present, kit, shown)
    : planSwitch(present, { puzzle, size }, 'random').inputs;
  const inputs = { ...present, ...written };
  const bare = { ...inputs, ...entriesOf({ scramble: null, alg: null }, 'random') };
  const model = buildTimeline(bare, kit).timeline.model;
  if (inputs.alg.value != null) {
    const notation = inputs.notation.value as Dialect;
    readAlgorithm(model.syntax, inputs.alg.value as string, { notation });
  }

  function changeFor(moves: string): Change {
    const scramble = { value: moves, origin: 'random', drawn: { moves, model } } as const;
    try {
      buildTimeline({ ...inputs, scramble }, kit);
      return { inputs: { ...written, scramble } };
    } catch {
      // Each part is good alone, so a move jams: this scramble must start from the solved shape.
      return {
        inputs: { ...written, ...entriesOf({ state: null, alg: null }, 'random'), scramble },
      };
    }
  }
  return { model, changeFor };
}

/** With the element's own seed, each new scramble is the next of that seed's series. */
function nextInSeries(store: Store): number {
  const { inputs, series } = store.state;
  const seed = inputs.seed.value;
  const count = series && series.seed === seed ? series.count + 1 : 1;
  store.patch({ series: { seed, count } });
  return count;
}

/** Resolves with the function that puts the scramble into effect. */
export async function findScramble(
  store: Store,
  { built }: Current,
  options: ScrambleOptions,
  by: Actor,
): Promise<() => string> {
  const { model, changeFor } = await planScramble(
    store.state.inputs,
    built.timeline.model,
    options,
  );
  const index = options.index ?? (options.seed == null ? nextInSeries(store) : 0);
  const drawn = await drawScramble(store, model, { ...options, index });
  const moves = respell(model.syntax, readAlgorithm(model.syntax, drawn), store.settings.spelling);
  return () => {
    store.commit(changeFor(moves), by);
    return moves;
  };
}
