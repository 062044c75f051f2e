/** Writes out a search result as moves, with the final turn that the search leaves out. */

import { unblockingTurn } from '../../puzzles/square1/jam.js';
import {
  BOTTOM,
  HALF_SLOTS,
  LAYER_SLOTS,
  LAYERS,
  slotAfter,
  SOLVED_SLOTS,
} from '../../puzzles/square1/layout.js';
import {
  joinTurns,
  SLASH,
  turnOf,
  type Square1Move,
  type Square1Turn,
} from '../../puzzles/square1/move.js';
import { playMoves } from '../../puzzles/square1/play.js';
import type { Square1State } from '../../puzzles/square1/state-text.js';
import { range } from '../../util/numbers.js';
import type { SlashPath } from './search.js';

const EXCHANGE = turnOf(HALF_SLOTS, HALF_SLOTS);

function withSlashes(turns: readonly Square1Turn[]): Square1Move[] {
  return turns.flatMap((turn) => [turn, SLASH]);
}

/** The same turns, changed so that the layers end up in each other's place. */
function exchanging(state: Square1State, turns: readonly Square1Turn[]): Square1Turn[] {
  const last = turns.at(-1);
  if (last) return [...turns.slice(0, -1), joinTurns(last, EXCHANGE)];
  return [unblockingTurn(state.slots), EXCHANGE];
}

/** The complete moves of a path: each turn with its slash, and then a last turn. */
export function movesOf(state: Square1State, { turns }: SlashPath): Square1Move[] {
  const isExchanged = playMoves(state, withSlashes(turns)).slots.includes(SOLVED_SLOTS[0], BOTTOM);
  const moves = withSlashes(isExchanged ? exchanging(state, turns) : turns);
  const { slots } = playMoves(state, moves);
  const [top, bottom] = LAYERS.map((layer) =>
    range(LAYER_SLOTS).findIndex((steps) =>
      [layer, layer + 1].every((slot) => slots[slotAfter(slot, -steps)] === SOLVED_SLOTS[slot]),
    ),
  );
  return [...moves, turnOf(top, bottom)];
}
