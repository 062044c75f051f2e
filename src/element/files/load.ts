import { CubeError } from '../../core/errors.js';
import { checkText } from '../../core/limits.js';
import { modelOf, type Position, type PuzzleKit } from '../../core/puzzle.js';
import { loadKit, readPuzzleId } from '../../registry/puzzles.js';
import type { CubeInputs } from '../inputs.js';
import { build, faceOrderOf, readOrigin, type Recipe } from '../recipe.js';
import { damaged, readSavedFile, type SavedFile } from './saved-file.js';

/** What loading some text will do. Everything that can fail has been tried by then. */
export interface LoadPlan {
  readonly inputs: Partial<CubeInputs>;
  readonly cursor: number;
}

async function planSavedFile(file: SavedFile): Promise<LoadPlan> {
  const { size, state, faceOrder, orientation, scramble, alg, notation, anchor, cursor } = file;
  const puzzle = readPuzzleId(file.puzzle);
  const kit = await loadKit(puzzle);
  const moves = { scramble: scramble || null, alg: alg || null, notation, anchor };
  const recipe = { puzzle, requestedSize: size, state, faceOrder, ...moves } as Recipe;
  const origin = readOrigin(recipe, kit);
  const { timeline } = build(recipe, origin, scramble);
  timeline.model.shape.recolor?.(origin, orientation ?? undefined);
  if (cursor > timeline.moves.length) throw damaged('its cursor is past its last move');
  // A size that goes without saying is left unset, so that a later state can bring its own.
  const isImplied = state !== null || modelOf(origin) === kit.model();
  return { inputs: { ...recipe, requestedSize: isImplied ? null : size, orientation }, cursor };
}

/** Lays inputs over the present ones, and puts the cursor at the end of their timeline. */
function planWith(present: Recipe, kit: PuzzleKit, inputs: Partial<Recipe>): LoadPlan {
  const recipe = { ...present, ...inputs };
  return { inputs, cursor: build(recipe, readOrigin(recipe, kit)).timeline.moves.length };
}

function outcomeOf<T>(action: () => T): T | CubeError {
  try {
    return action();
  } catch (error) {
    if (error instanceof CubeError && error.code !== 'too-large') return error;
    throw error;
  }
}

function isSolvable(position: Position | CubeError): position is Position {
  return !(position instanceof CubeError) && !outcomeOf(() => position.validate());
}

const REMARKS = /(?:#|\/\/).*|^[ \t]*(?:\d+[.)]|\w+:)/gm;
const SEPARATORS = /[\s,;.|/"()[\]-]/g;

/**
 * Letters alone could be moves or stickers. Nobody writes one move twice running in a long list,
 * while a state nearly always has two like stickers together.
 */
function looksLikeState(text: string): boolean {
  const symbols = text.replace(REMARKS, '').replace(SEPARATORS, '');
  const isBare = symbols.length >= 20 && !(/[^a-z?]/i.test(symbols) && /[^\d?]/.test(symbols));
  return /^\s*(\{|\[\s*\{)/.test(text) || (isBare && /(.)\1/.test(symbols));
}

function planText(present: Recipe, kit: PuzzleKit, text: string): LoadPlan {
  const inPagesOrder = outcomeOf(() => kit.read(text, { faceOrder: faceOrderOf(present) }));
  // The element's own dumps are in the standard order, whatever the page's.
  const asDumped =
    faceOrderOf(present) && !isSolvable(inPagesOrder) && outcomeOf(() => kit.read(text));
  const isDump = asDumped && isSolvable(asDumped);
  const position = isDump ? asDumped : inPagesOrder;

  if (!isSolvable(position) && !looksLikeState(text)) {
    const asMoves = outcomeOf(() =>
      planWith(present, kit, { scramble: null, alg: text, anchor: 'start' }),
    );
    if (!(asMoves instanceof CubeError)) return asMoves;
    if (position instanceof CubeError) throw asMoves;
  }
  if (position instanceof CubeError) throw position;
  const history = kit.extraFormats?.readHistory(text, position);
  return planWith(present, kit, {
    state: text,
    requestedSize: null,
    scramble: null,
    alg: null,
    ...(isDump && { faceOrder: 'URFDLB' }),
    ...(history && { ...history, notation: 'sign', anchor: 'start' }),
  });
}

export async function planLoad(present: Recipe, text: string): Promise<LoadPlan> {
  const file = readSavedFile(checkText(text, 'invalid-state'));
  if (file) return planSavedFile(file);
  return planText(present, await loadKit(readPuzzleId(present.puzzle)), text);
}
