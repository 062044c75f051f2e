/** What to tell a person about their painting. It holds in any colour scheme. */

import type { Editor, Position } from '../../core/puzzle.js';
import { BLANK } from '../../geometry/shape.js';
import type { StoreView } from '../state/store.js';
import { paintedEntry } from './commands.js';
import {
  affordable,
  countsOf,
  editorOf,
  faultOf,
  hasRealPieces,
  swatchesOf,
  type Stroke,
} from './editing.js';
import { forcedStrokes } from './forced.js';
import { repairFor, slipsIn, type Repair } from './repairs.js';

export interface Advice {
  readonly kind:
    | ('unfinished' | 'clash' | 'ready' | 'doubts')
    | ('slip' | 'check' | 'misassembled')
    | Repair['kind'];
  /** The likeliest is first. */
  readonly outlined: readonly number[];
  /** What one press would paint, in the position's own colour numbers. */
  readonly offer: readonly Stroke[];
  /** For a repair: the stickers of each piece. */
  readonly slots?: Repair['slots'];
}

type Finding = Pick<Advice, 'kind'> & Partial<Advice>;

function findWhileUnfinished(editor: Editor, position: Position): Finding {
  const outlined = editor.faults(position);
  if (outlined.length > 0) return { kind: 'clash', outlined };
  return { kind: 'unfinished', offer: affordable(forcedStrokes(editor, position), position) };
}

function findSlip(
  editor: Editor,
  position: Position,
  suspects: readonly number[],
  doubtful: readonly number[],
): Finding {
  const all = slipsIn(editor, position, suspects);
  const doubted = all.filter((strokes) => strokes.every(([at]) => doubtful.includes(at)));
  const slips = doubted.length > 0 ? doubted : all;
  const outlined = [...new Set(slips.flat().map(([sticker]) => sticker))];
  if (slips.length === 1) return { kind: 'slip', outlined, offer: slips[0] };
  return { kind: 'check', outlined: slips.length > 0 ? outlined : [...suspects, ...doubtful] };
}

function find(editor: Editor, position: Position, doubtful: readonly number[]): Finding {
  if (countsOf(position)[BLANK] > 0) return findWhileUnfinished(editor, position);
  const fault = faultOf(position);
  if (!fault) return { kind: doubtful.length > 0 ? 'doubts' : 'ready', outlined: doubtful };
  if (!hasRealPieces(fault)) return findSlip(editor, position, fault.stickers ?? [], doubtful);
  const repair = repairFor(editor, position, fault);
  if (!repair) return { kind: 'misassembled', outlined: fault.stickers };
  const { kind, slots, strokes } = repair;
  return { kind, slots, outlined: slots.flat(), offer: strokes };
}

export function adviceOn(
  editor: Editor,
  painted: Position,
  doubtful: readonly number[] = [],
): Advice {
  const numbers = swatchesOf(painted, undefined).map((_, color) => color);
  const position = editor.inOwnScheme(painted, numbers);
  const asPainted = position === painted ? numbers : swatchesOf(position, undefined);
  const { outlined = [], offer = [], ...rest } = find(editor, position, doubtful);
  return { ...rest, outlined, offer: offer.map(([at, color]) => [at, asPainted[color]]) };
}

const known = new WeakMap<Position, Advice>();

/** `undefined` unless the element is painting. */
export function currentAdvice({ state, mode }: StoreView): Advice | undefined {
  const built = mode === 'paint' ? state.current?.built : undefined;
  const editor = built && editorOf(built.timeline.model);
  if (!built || !editor) return undefined;
  const { position } = built.timeline;
  const advice = known.get(position) ?? adviceOn(editor, position, paintedEntry(built)?.doubtful);
  known.set(position, advice);
  return advice;
}
