import { CubeError, quote } from '../../core/errors.js';
import { checkText } from '../../core/limits.js';
import { replaceEach } from '../../notation/pasted/blanking.js';
import { range } from '../../util/numbers.js';
import {
  BOTTOM,
  CORNERS,
  isCorner,
  LAYER_SLOTS,
  LAYERS,
  PIECE_NAMES,
  PIECES,
  slotAfter,
  SLOTS,
  slotsOf,
  type Slots,
} from './layout.js';

export interface Square1State {
  readonly slots: Slots;
  /** Whether the right half of the equator is upside down. */
  readonly isFlipped: boolean;
  /**
   * The piece that each piece is coloured as: itself, unless the text named a piece twice. The
   * duplicate then takes the number of a piece that the text left out.
   */
  readonly identities: readonly number[];
}

const SUGGESTION = 'A solved Square-1 is AA1BB2CC3DD4 5EE6FF7GG8HH -.';

function invalidState(problem: string, details?: { offset: number; text: string }): CubeError {
  return new CubeError('invalid-state', `${problem}. ${SUGGESTION}`, {
    ...details,
    suggestion: SUGGESTION,
  });
}

export function writeState({ slots, isFlipped, identities }: Square1State): string {
  const names = slots.map((piece) => PIECE_NAMES[identities[piece]]).join('');
  return `${names.slice(0, BOTTOM)} ${names.slice(BOTTOM)} ${isFlipped ? '/' : '-'}`;
}

/** The slots of each piece of a layer if one starts at `first`; `undefined` if that splits a corner. */
function splitIntoPieces(named: Slots, first: number): number[][] | undefined {
  const pieces: number[][] = [];
  for (let steps = 0; steps < LAYER_SLOTS; steps++) {
    const filled = [slotAfter(first, steps)];
    if (isCorner(named[filled[0]])) filled.push(slotAfter(first, ++steps));
    if (steps === LAYER_SLOTS || filled.some((slot) => named[slot] !== named[filled[0]])) return;
    pieces.push(filled);
  }
  return pieces;
}

function numberPieces(named: Slots): Omit<Square1State, 'isFlipped'> {
  const places = LAYERS.flatMap((layer) => {
    const pieces = splitIntoPieces(named, layer) ?? splitIntoPieces(named, layer + 1);
    if (pieces) return pieces;
    throw invalidState(`The ${layer === BOTTOM ? 'bottom' : 'top'} layer has half a corner`);
  });
  const corners = places.filter((filled) => filled.length === 2).length;
  if (corners !== CORNERS) throw invalidState(`A Square-1 has 8 corners, but this has ${corners}`);

  const unused = range(PIECES).filter((piece) => !named.includes(piece));
  const slots: number[] = [];
  const identities = range(PIECES);
  for (const filled of places) {
    const name = named[filled[0]];
    const takeUnused = (): number => unused.splice(isCorner(name) ? 0 : -1, 1)[0];
    const piece = slots.includes(name) ? takeUnused() : name;
    identities[piece] = name;
    for (const slot of filled) slots[slot] = piece;
  }
  return { slots: [...slots], identities };
}

/** Reads a name for each slot, or for each piece, and then the equator's mark if there is one. */
export function readState(text: string): Square1State {
  const stray = /[^a-h1-8\s,|/-]|[/-](?!\s*$)/iu.exec(checkText(text, 'invalid-state'));
  if (stray) {
    const details = { offset: stray.index, text: stray[0] };
    throw invalidState(`${quote(stray[0])} at offset ${stray.index} is not a piece`, details);
  }
  const names = replaceEach(text, /\W+/g, () => '').toUpperCase();
  if (names.length !== SLOTS && names.length !== PIECES) {
    throw invalidState(`Expected ${SLOTS} slots or ${PIECES} pieces, but got ${names.length}`);
  }
  const listed = Array.from(names, (name) => PIECE_NAMES.indexOf(name));
  const named = listed.length === SLOTS ? listed : slotsOf(listed);
  if (named.length !== SLOTS) {
    throw invalidState(`These pieces fill ${named.length} slots instead of ${SLOTS}`);
  }
  return { ...numberPieces(named), isFlipped: text.includes('/') };
}
