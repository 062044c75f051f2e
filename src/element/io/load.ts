/** Works out what loading some text will write. Everything that can fail is tried here first. */

import { CubeError } from '../../core/errors.js';
import { checkText } from '../../core/limits.js';
import type { Model, Position, PuzzleKit } from '../../core/puzzle.js';
import type { Dialect, Spelling } from '../../core/syntax.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { writeAll } from '../../notation/moves.js';
import { readLink, type Link } from '../../notation/pasted/link.js';
import type { Timeline } from '../../player/timeline.js';
import { loadKit, readPuzzleId } from '../../registry/puzzles.js';
import type { Change } from '../state/change.js';
import type { Actor } from '../state/history.js';
import {
  DEFAULT_INPUTS,
  entriesOf,
  type Entry,
  type Inputs,
  type PlacedSolution,
} from '../state/inputs.js';
import { dropState } from '../state/switching.js';
import {
  buildTimeline,
  faceOrderOf,
  modelAskedFor,
  type BuiltTimeline,
} from '../state/timeline-builder.js';
import { STANDARD_MARK } from './dump.js';
import { Refusal } from './refusal.js';
import { damaged, readSavedFile, type SavedFile } from './saved-file.js';
import { looksLikeState } from './text-kind.js';

export interface LoadOptions {
  readonly by: Actor;
  /** Takes an unsolvable state even part-way through a solution. */
  readonly isForced?: boolean;
  /** Reads moves in this dialect, and not in the page's. */
  readonly notation?: Dialect;
}

interface LoadRequest extends LoadOptions {
  readonly present: Inputs;
  readonly timeline: Timeline | undefined;
  readonly spelling: Spelling;
}

function outcomeOf<T>(action: () => T): T | CubeError {
  try {
    return action();
  } catch (error) {
    if (error instanceof CubeError && error.code !== 'too-large') return error;
    throw error;
  }
}

function faultOf(position: Position | CubeError): CubeError | undefined {
  return position instanceof CubeError
    ? position
    : (outcomeOf(() => position.validate()) ?? undefined);
}

/** Whether the text is just what a dump in that spelling writes. */
function isDumpOfMoves(text: string, { syntax }: Model, spelling: Spelling): boolean {
  return (
    outcomeOf(() => writeAll(syntax, readAlgorithm(syntax, text).moves, spelling)) === text.trim()
  );
}

function checkSolutions(solutions: readonly PlacedSolution[], { moves }: Timeline): void {
  let end = 0;
  for (const { start, stages } of solutions) {
    if (start < end) throw damaged('its solutions overlap');
    end = stages.reduce((sum, { count }) => sum + count, start);
  }
  if (end > moves.length) throw damaged('a solution runs past its last move');
}

/** Builds a saved file's timeline. Earlier releases wrote moves that `wca` has since come to refuse. */
function buildSaved(inputs: Inputs, kit: PuzzleKit): BuiltTimeline {
  const built = outcomeOf(() => buildTimeline(inputs, kit));
  if (!(built instanceof CubeError)) return built;
  if (built.code !== 'invalid-move' || inputs.notation.value !== 'wca') throw built;
  return buildTimeline({ ...inputs, ...entriesOf({ notation: 'sign' }, 'load') }, kit);
}

/** Earlier releases checked only a cube's orientation, and saved any other puzzle's unread. */
function savedOrientation({ orientation }: SavedFile, { model, start }: Timeline): string | null {
  const swatches = outcomeOf(() => model.shape.recolor?.(start, orientation ?? undefined));
  if (!(swatches instanceof CubeError)) return orientation;
  if (model.id === 'cube') throw swatches;
  return null;
}

async function planSavedFile(file: SavedFile): Promise<Change> {
  const { size, state, faceOrder, scramble, alg, anchor } = file;
  const puzzle = readPuzzleId(file.puzzle);
  const kit = await loadKit(puzzle);
  const moves = { scramble: scramble || null, alg: alg || null, notation: file.notation, anchor };
  const saved = entriesOf({ puzzle, size, state, faceOrder, ...moves }, 'load');
  const { timeline, notation, needsScramble } = buildSaved({ ...DEFAULT_INPUTS, ...saved }, kit);
  const { model, length } = timeline;
  if (needsScramble) throw damaged('its scramble is not moves');
  const orientation = savedOrientation(file, timeline);
  const inputs = { ...saved, ...entriesOf({ notation, orientation }, 'load') };
  const isStandard = isDumpOfMoves(alg, model, 'sign');
  // Other text may have been misread as more moves when it was saved, as `Br` was.
  if (file.cursor > length && isStandard) throw damaged('its cursor is past its last move');
  const cursor = Math.min(file.cursor, length);
  checkSolutions(file.solutions ?? [], timeline);
  const isGenerated = file.notation === 'sign' && anchor === 'start' && isStandard;
  // A size that goes without saying is left unset, so that a later state can bring its own.
  const isImplied = state !== null || model === kit.model();
  return {
    inputs: {
      ...inputs,
      ...entriesOf({ size: isImplied ? null : size }, 'load'),
      alg: { value: moves.alg, origin: 'load', isGenerated, solutions: file.solutions },
    },
    cursor,
  };
}

/** Lays inputs over the present ones, and puts the cursor at the end of their timeline. */
function planWith(present: Inputs, kit: PuzzleKit, inputs: Partial<Inputs>): Change {
  return { inputs, cursor: buildTimeline({ ...present, ...inputs }, kit).timeline.moves.length };
}

/** The entry that holds for new text, whichever dialect the last text was read in. */
export function pagesNotation({ notation }: Inputs): Entry {
  return notation.replaced ?? notation;
}

function notationFor({ present, notation }: LoadRequest): Entry {
  const replaced = pagesNotation(present);
  return notation ? { value: notation, origin: 'load', replaced } : replaced;
}

async function planLink(link: Link, request: LoadRequest): Promise<Change> {
  const { size, setup, alg, anchor } = link;
  const puzzle = readPuzzleId(link.puzzle);
  // A size that goes without saying is left unset, so that a later state can bring its own.
  const kit = await loadKit(puzzle);
  const sizes = { size: kit.model(size) === kit.model() ? null : size };
  const moves = { scramble: setup || null, alg: alg || null, anchor };
  return planWith(request.present, kit, {
    ...entriesOf({ puzzle, state: null, ...sizes, ...moves }, 'load'),
    notation: notationFor({ ...request, notation: request.notation ?? 'sign' }),
  });
}

function planMoves(text: string, kit: PuzzleKit, model: Model, request: LoadRequest): Change {
  const { present, by } = request;
  // A person who pastes a scramble means that scramble's puzzle, not their last painting moved on.
  const dropsState = by === 'person' && present.state.origin !== 'page';
  const plan = (isGenerated: boolean): Change =>
    planWith(present, kit, {
      ...(dropsState && dropState(model, modelAskedFor(present, kit), 'load')),
      ...entriesOf({ scramble: null, anchor: 'start' }, 'load'),
      notation: notationFor(request),
      alg: { value: text, origin: 'load', isGenerated },
    });
  if (text.startsWith(STANDARD_MARK)) return plan(true);
  const inPagesDialect = outcomeOf(() => plan(false));
  if (!(inPagesDialect instanceof CubeError)) return inPagesDialect;
  // A drag can make a move that the page's dialect refuses, and its dump must still open.
  const spellings = ['sign', by === 'person' ? 'common' : request.spelling] as const;
  const isXyz = /^[XYZ]\(/.test(text) && !/[^XYZ\d\s(),-]/.test(text);
  if (isXyz || spellings.some((spelling) => isDumpOfMoves(text, model, spelling))) {
    return plan(true);
  }
  throw inPagesDialect;
}

/** A typing error is likelier than a wish to swap a half-followed solution for a broken puzzle. */
function refuses(fault: CubeError, { timeline, isForced }: LoadRequest): boolean {
  if (!timeline || isForced || fault.reason === 'blank' || faultOf(timeline.position)) return false;
  return timeline.cursor < timeline.moves.length && (timeline.cursor > 0 || timeline.hasSolution);
}

function planText(text: string, kit: PuzzleKit, request: LoadRequest): Change {
  const { present, timeline } = request;
  const faceOrder = faceOrderOf(present);
  const inPagesOrder = outcomeOf(() => kit.read(text, { faceOrder }));
  // The element's own dumps are in the standard order, whatever the page's.
  const asDumped = faceOrder && faultOf(inPagesOrder) && outcomeOf(() => kit.read(text));
  const isDump = asDumped && !faultOf(asDumped);
  const position = isDump ? asDumped : inPagesOrder;
  const fault = faultOf(position);
  const model = timeline && timeline.model.id === kit.model().id ? timeline.model : kit.model();

  if (fault && !looksLikeState(text, model)) {
    const asMoves = outcomeOf(() => planMoves(text, kit, model, request));
    if (asMoves instanceof CubeError) {
      if (position instanceof CubeError) throw asMoves;
    } else if (asMoves.cursor === 0 && text.trim() !== '') {
      throw new Refusal('invalid-state', 'file.refusal.no-moves');
    } else return asMoves;
  }
  if (position instanceof CubeError) throw position;
  if (fault && refuses(fault, request)) throw fault;
  const history = kit.extraFormats?.readHistory(text, position);
  const values = {
    state: text,
    size: null,
    scramble: null,
    alg: null,
    ...(isDump && { faceOrder: 'URFDLB' }),
    ...(history && { ...history, notation: 'sign', anchor: 'start' }),
  };
  return planWith(present, kit, {
    ...entriesOf(values, 'load'),
    ...(history && { alg: { value: history.alg, origin: 'load', isGenerated: true } }),
  });
}

export async function planLoad(text: string, request: LoadRequest): Promise<Change> {
  const file = readSavedFile(checkText(text, 'invalid-state'));
  if (file) return planSavedFile(file);
  const link = readLink(text);
  if (link) return planLink(link, request);
  return planText(text, await loadKit(readPuzzleId(request.present.puzzle.value)), request);
}
