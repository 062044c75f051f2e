import { blockedSlashError } from './jam.js';
import { canSlash, slashed, turned } from './layout.js';
import { isIdle, type Square1Move } from './move.js';
import type { Square1State } from './state-text.js';

export function playMoves(state: Square1State, moves: readonly Square1Move[]): Square1State {
  let { slots, isFlipped } = state;
  for (const [step, move] of moves.entries()) {
    if (move.kind === 'turn') slots = turned(slots, move.top, move.bottom);
    else if (!canSlash(slots)) throw blockedSlashError(slots, moves, step);
    else if (!isIdle(move)) [slots, isFlipped] = [slashed(slots), !isFlipped];
  }
  return { slots, isFlipped, identities: state.identities };
}
