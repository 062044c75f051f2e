import { loadKit } from '../../catalog/kits.js';
import { readPuzzleId } from '../../catalog/puzzles.js';
import { CubeError } from '../../core/errors.js';
import { checkText } from '../../core/limits.js';
import { type Position, type PuzzleKit } from '../../core/puzzle.js';
import type { CubeInputs } from '../inputs.js';
import { build, faceOrderOf, readOrigin, recipeOf, type Recipe } from '../recipe.js';
import type { Session } from '../session.js';
import { damaged, readSavedFile, type SavedFile } from './saved-file.js';

/** What loading some text will do. Everything that can fail has been tried by then. */
interface Plan {
  readonly inputs: Partial<CubeInputs>;
  readonly cursor: number;
}

async function planSavedFile(file: SavedFile): Promise<Plan> {
  const { puzzle, size, state, faceOrder, orientation, scramble, alg, notation, anchor, cursor } =
    file;
  const id = readPuzzleId(puzzle);
  const recipe = {
    puzzle: id,
    requestedSize: size,
    state,
    faceOrder,
    scramble: scramble || null,
    alg: alg || null,
    notation,
    anchor,
  } as Recipe;
  const origin = readOrigin(recipe, await loadKit(id));
  const { model, moves } = build(recipe, origin, scramble).timeline;
  model.shape.recolor?.(origin, orientation ?? undefined);
  if (cursor > moves.length) throw damaged('its cursor is past its last move');
  return { inputs: { ...recipe, orientation }, cursor };
}

function planState(kit: PuzzleKit, state: string, position: Position): Plan {
  const inputs = { state, requestedSize: null, scramble: null, alg: null };
  const history = kit.exchange?.unwind(state, position);
  if (!history) return { inputs, cursor: 0 };
  return { inputs: { ...inputs, ...history, notation: 'sign', anchor: 'start' }, cursor: Infinity };
}

/** Moves replace the scramble and the timeline, and the cursor goes to their end. */
function planMoves({ host }: Session, kit: PuzzleKit, alg: string): Plan {
  const inputs = { scramble: null, alg, anchor: 'start' } as const;
  const recipe = { ...recipeOf(host), ...inputs };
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

/**
 * Letters alone could be moves or stickers. Nobody writes one move twice running in a long list,
 * while a state nearly always has two like stickers together.
 */
function looksLikeState(text: string): boolean {
  const symbols = text.replace(/[\s,;|/"-]/g, '');
  const isBare = symbols.length >= 20 && /^([a-z?]+|[\d?]+)$/i.test(symbols);
  return /^\s*(\{|\[\s*\{)/.test(text) || (isBare && /(.)\1/.test(symbols));
}

function planText(session: Session, kit: PuzzleKit, text: string): Plan {
  const position = outcomeOf(() => kit.read(text, { faceOrder: faceOrderOf(session.host) }));
  const isState = !(position instanceof CubeError);
  const isLikelyState = looksLikeState(text) || (isState && !outcomeOf(() => position.validate()));
  const asMoves = isLikelyState ? undefined : outcomeOf(() => planMoves(session, kit, text));
  if (asMoves && !(asMoves instanceof CubeError)) return asMoves;
  if (isState) return planState(kit, text, position);
  throw asMoves ?? position;
}

export async function load(session: Session, text: string): Promise<void> {
  if (checkText(text, 'invalid-state').trim() === '') {
    throw new CubeError('invalid-state', 'There is nothing to load: the text is empty.');
  }
  const file = readSavedFile(text);
  const { inputs, cursor } = file
    ? await planSavedFile(file)
    : planText(session, await loadKit(readPuzzleId(session.host.puzzle)), text);
  session.loadedAlg = inputs.alg ?? undefined;
  session.builder.ownScramble = inputs.scramble ?? undefined;
  session.rebuild(inputs, 'input', cursor);
}
