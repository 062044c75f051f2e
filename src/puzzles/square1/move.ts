import { shortestTwelfths } from '../shared/twelfths.js';

/** Turns each layer clockwise, as seen looking at it, in steps of 30°. */
export interface Square1Turn {
  readonly kind: 'turn';
  readonly top: number;
  readonly bottom: number;
}

export interface Slash {
  readonly kind: 'slash';
  /** Half turns of the right half, clockwise. Only a drag or an inverse makes it other than 1. */
  readonly halves: number;
}

export type Square1Move = Square1Turn | Slash;

export const SLASH: Slash = { kind: 'slash', halves: 1 };

export function turnOf(top: number, bottom: number): Square1Turn {
  return { kind: 'turn', top, bottom };
}

export function isIdle(move: Square1Move): boolean {
  if (move.kind === 'slash') return move.halves % 2 === 0;
  return shortestTwelfths(move.top) === 0 && shortestTwelfths(move.bottom) === 0;
}

export function invertMove(move: Square1Move): Square1Move {
  if (move.kind === 'slash') return { kind: 'slash', halves: -move.halves };
  return turnOf(0 - move.top, 0 - move.bottom);
}

export function joinTurns(first: Square1Turn, second: Square1Turn): Square1Turn {
  return turnOf(
    shortestTwelfths(first.top + second.top),
    shortestTwelfths(first.bottom + second.bottom),
  );
}

export function writeMove(move: Square1Move): string {
  if (move.kind === 'slash') return isIdle(move) ? '(0,0)' : '/';
  return `(${shortestTwelfths(move.top)},${shortestTwelfths(move.bottom)})`;
}

/** Leaves out the moves that do nothing. */
export function writeMoves(moves: readonly Square1Move[]): string {
  return moves
    .filter((move) => !isIdle(move))
    .map(writeMove)
    .join(' ');
}
