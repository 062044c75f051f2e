/** Builds a timeline from inputs. It changes nothing, so a getter or a plan may call it. */

import { CubeError, messageOf, type CubeWarning } from '../../core/errors.js';
import { checkText } from '../../core/limits.js';
import { readChoice } from '../../core/options.js';
import { modelOf, type Model, type Position, type PuzzleKit } from '../../core/puzzle.js';
import { DIALECTS, type Dialect, type NotationOptions } from '../../core/syntax.js';
import { readAlgorithm, withMoveErrors, type Algorithm } from '../../notation/algorithm.js';
import { invertAll } from '../../notation/moves.js';
import { Timeline, type Insertion, type Segment } from '../../player/timeline.js';
import {
  kitIfLoaded,
  needsKitToRead,
  readPuzzleId,
  type PuzzleId,
} from '../../registry/puzzles.js';
import { identitiesOf } from '../../render/view-options.js';
import { wantsRandom, type DrawnScramble, type Entry, type Inputs } from './inputs.js';

/** The timeline and start position built from one set of inputs. */
export interface BuiltTimeline {
  readonly inputs: Inputs;
  readonly timeline: Timeline;
  /** The timeline's segments before any move was inserted. */
  readonly segments: readonly Segment[];
  readonly scramble: Algorithm;
  readonly drawn: DrawnScramble | undefined;
  /** True while the start position stands in for a random scramble that is still to come. */
  readonly needsScramble: boolean;
  /** The moves that `anchor="end"` adds after the scramble. */
  readonly setup: readonly unknown[];
  readonly notation: Dialect;
  readonly anchor: 'start' | 'end';
  readonly warnings: readonly CubeWarning[];
}

/** What a set of inputs comes to. Exactly one field is set. */
export interface BuildResult {
  readonly built?: BuiltTimeline;
  readonly error?: CubeError;
  readonly needsKit?: PuzzleId;
}

export function asCubeError(error: unknown): CubeError {
  if (error instanceof CubeError) return error;
  return new CubeError('unsupported', messageOf(error), { cause: error, reason: 'internal' });
}

/** An empty attribute is no state. */
export function stateOf({ state: { value } }: Inputs): string | undefined {
  if (value == null) return undefined;
  const given = typeof value === 'object' ? (value as Position).toString() : value;
  const text = checkText(given, 'invalid-state');
  return text.trim() === '' ? undefined : text;
}

/** `undefined` for the standard order, which needs no lazy reader and suits every format. */
export function faceOrderOf({ faceOrder: { value } }: Inputs): string | undefined {
  return value === 'URFDLB' || !value ? undefined : (value as string);
}

export function modelAskedFor({ size }: Inputs, kit: PuzzleKit): Model {
  return kit.model(size.value as number | undefined);
}

/** The position before the scramble. */
export function readStart(inputs: Inputs, kit: PuzzleKit): Position {
  const state = stateOf(inputs);
  const asked = modelAskedFor(inputs, kit);
  if (state === undefined) return asked.solved();
  const read = kit.read(state, { faceOrder: faceOrderOf(inputs) });
  const painted = inputs.state.position;
  const model = modelOf(read);
  if (inputs.size.value != null && model.name !== asked.name) {
    throw new CubeError(
      'invalid-state',
      `state is a ${model.name}, but size asks for a ${asked.name}.`,
    );
  }
  return painted && modelOf(painted) === model ? painted : read;
}

/** The random scramble that suits these inputs, or `null` if one is wanted and none does. */
function drawnScramble({ scramble, seed }: Inputs, model: Model): DrawnScramble | null | undefined {
  const { drawn } = scramble;
  if (!wantsRandom(scramble)) return drawn && (drawn.model === model ? drawn : null);
  return drawn?.model === model && drawn.seed === (seed.value ?? undefined) ? drawn : null;
}

/** An algorithm, cut where a saved solution starts or ends. */
function insertionsOf(algorithm: Algorithm, { solutions = [], isGenerated }: Entry): Insertion[] {
  const { moves, leaves } = algorithm;
  const insertions: Insertion[] = [];
  let done = 0;
  function addUpTo(end: number): void {
    const slice = { tree: [], moves: moves.slice(done, end), leaves: leaves.slice(done, end) };
    const written = solutions.length > 0 ? { ...algorithm, ...slice } : algorithm;
    if (end > done || written.tree.length > 0) {
      insertions.push({ moves: slice.moves, algorithm: isGenerated ? undefined : written });
    }
  }
  for (const { start, stages } of solutions) {
    addUpTo(start);
    done = stages.reduce((end, { count }) => end + count, start);
    insertions.push({ moves: moves.slice(start, done), stages });
  }
  addUpTo(moves.length);
  return insertions;
}

/** Throws a `CubeError` at a bad input. */
export function buildTimeline(inputs: Inputs, kit: PuzzleKit): BuiltTimeline {
  const origin = readStart(inputs, kit);
  const model = modelOf(origin);
  const { syntax } = model;
  const warnings: CubeWarning[] = [];
  const notation = readChoice('notation', inputs.notation.value, DIALECTS);
  const pagesDialect: NotationOptions = { notation, onWarning: (one) => warnings.push(one) };
  const read = (text: unknown, isStandard?: boolean): Algorithm =>
    readAlgorithm(syntax, (text ?? '') as string, isStandard ? {} : pagesDialect);

  const drawn = drawnScramble(inputs, model);
  const scrambleText = drawn === undefined ? inputs.scramble.value : drawn?.moves;
  const scramble = read(scrambleText, drawn !== undefined || inputs.scramble.origin !== 'page');
  const algorithm = read(inputs.alg.value, inputs.alg.isGenerated);
  const scrambled = withMoveErrors(scramble, () => model.play(origin, scramble.moves));

  // The rotation goes first, so that the case is upright, whichever way up the algorithm ends.
  const anchor = readChoice('anchor', inputs.anchor.value, ['start', 'end']);
  const setup =
    anchor === 'end'
      ? [...(model.uprightRotation?.(algorithm.moves) ?? []), ...invertAll(syntax, algorithm.moves)]
      : [];
  const backwards = { ...algorithm, leaves: setup.length > 0 ? algorithm.leaves.toReversed() : [] };
  const start = withMoveErrors(backwards, () => model.play(scrambled, setup));

  const timeline: Timeline = new Timeline(start, () =>
    timeline.carried(identitiesOf(model.shape, origin), [...scramble.moves, ...setup]),
  );
  for (const insertion of insertionsOf(algorithm, inputs.alg)) {
    timeline.cursor = Infinity;
    const rest = { ...algorithm, leaves: algorithm.leaves.slice(timeline.cursor) };
    withMoveErrors(rest, () => timeline.insert(insertion));
  }
  timeline.cursor = 0;
  return {
    inputs,
    timeline,
    segments: timeline.segments,
    scramble,
    drawn: drawn ?? undefined,
    needsScramble: drawn === null,
    setup,
    notation,
    anchor,
    warnings,
  };
}

/** Builds with the code that has loaded so far, and never throws. */
export function tryBuild(inputs: Inputs): BuildResult {
  let id: PuzzleId | undefined;
  try {
    id = readPuzzleId(inputs.puzzle.value);
    const kit = kitIfLoaded(id, stateOf(inputs), { faceOrder: faceOrderOf(inputs) });
    return kit ? { built: buildTimeline(inputs, kit) } : { needsKit: id };
  } catch (error) {
    const texts = [inputs.scramble.value, inputs.alg.value];
    const needsKit = texts.some((text) => needsKitToRead(id, error, text));
    return needsKit ? { needsKit: id } : { error: asCubeError(error) };
  }
}
