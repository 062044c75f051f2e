import type { MoveSyntax, Spelling } from '../core/syntax.js';

export function writeAll<Move>(
  syntax: MoveSyntax<Move>,
  moves: readonly Move[],
  spelling?: Spelling,
): string {
  return moves.map((move) => syntax.write(move, spelling)).join(' ');
}

export function invertAll<Move>(syntax: MoveSyntax<Move>, moves: readonly Move[]): Move[] {
  return moves.map((move) => syntax.invert(move)).reverse();
}

/** Merges and cancels moves, also across others that they commute with: `R L R'` is `L`. */
export function simplifyAll<Move>(syntax: MoveSyntax<Move>, moves: readonly Move[]): Move[] {
  const kept: Move[] = [];
  for (const move of moves) {
    if (!syntax.isIdle(move) && !mergeInto(syntax, kept, move)) kept.push(move);
  }
  return kept;
}

function mergeInto<Move>(syntax: MoveSyntax<Move>, kept: Move[], move: Move): boolean {
  for (let at = kept.length - 1; at >= 0; at--) {
    const merged = syntax.merge(kept[at], move);
    if (merged) {
      kept.splice(at, 1, ...merged);
      return true;
    }
    if (!syntax.commutes(kept[at], move)) break;
  }
  return false;
}
