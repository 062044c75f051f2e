import { MAX_MOVES, MAX_WORK, tooLarge } from '../core/limits.js';
import type { MoveSyntax } from '../core/syntax.js';
import { isShorthand, type Leaf, type Pair, type Sequence } from './tree.js';

/** Moves in the order of play, each with the place in the text that it came from. */
export interface Expansion<Move> {
  readonly moves: readonly Move[];
  readonly leaves: readonly Leaf<Move>[];
}

function movesOf<Move>({ move }: Leaf<Move>): readonly Move[] {
  return isShorthand(move) ? move : [move];
}

/** The sum of `weight` over the expanded moves, found without expanding them. */
function total<Move>(nodes: Sequence<Move>, weight: (move: Move) => number): number {
  let sum = 0;
  for (const node of nodes) {
    if (node.kind === 'move') {
      for (const move of movesOf(node)) sum += weight(move);
    } else if (node.kind === 'group') {
      if (node.times !== 0) sum += Math.abs(node.times) * total(node.items, weight);
    } else if ('a' in node) {
      sum +=
        2 * total(node.a, weight) + (node.kind === 'commutator' ? 2 : 1) * total(node.b, weight);
    }
  }
  return sum;
}

export function countMoves<Move>(nodes: Sequence<Move>): number {
  return total(nodes, () => 1);
}

export function workOf<Move>(syntax: MoveSyntax<Move>, moves: readonly Move[]): number {
  return moves.reduce((sum, move) => sum + (syntax.work?.(move) ?? 0), 0);
}

/** The limits on any list of moves, whether it is read from text or made a move at a time. */
export function checkMoveLimits(count: number, work: number): void {
  if (count > MAX_MOVES) throw tooLarge('Too many moves', MAX_MOVES);
  if (work > MAX_WORK) throw tooLarge('These moves carry too many stickers in all', MAX_WORK);
}

/** Visits each node once and copies what repeats, so that its time is linear in its output. */
class Expander<Move> implements Expansion<Move> {
  readonly moves: Move[] = [];
  readonly leaves: Leaf<Move>[] = [];
  readonly #inverses = new Map<Move, Move>();

  constructor(readonly syntax: MoveSyntax<Move>) {}

  /** Appends the nodes' moves, and returns the index of the first. */
  add(nodes: Sequence<Move>, inverted: boolean): number {
    const first = this.moves.length;
    for (const node of inverted ? nodes.toReversed() : nodes) {
      if (node.kind === 'move') {
        for (const move of inverted ? movesOf(node).toReversed() : movesOf(node)) {
          this.#push(inverted ? this.#invert(move) : move, node);
        }
      } else if (node.kind === 'group') {
        this.#addRepeats(node.items, inverted ? -node.times : node.times);
      } else if ('a' in node) this.#addPair(node, inverted);
    }
    return first;
  }

  #addRepeats(items: Sequence<Move>, times: number): void {
    if (times === 0) return;
    const first = this.add(items, times < 0);
    const end = first + (this.moves.length - first) * Math.abs(times);
    for (let at = first; this.moves.length < end; at++) this.#push(this.moves[at], this.leaves[at]);
  }

  #addPair({ kind, a, b }: Pair<Move>, inverted: boolean): void {
    // The inverse of [A, B] is [B, A], and that of [A: B] is [A: B'].
    const swapped = inverted && kind === 'commutator';
    const first = this.add(swapped ? b : a, false);
    const second = this.add(swapped ? a : b, inverted && !swapped);
    const end = this.moves.length;
    this.#addInverse(first, second);
    if (kind === 'commutator') this.#addInverse(second, end);
  }

  #addInverse(first: number, end: number): void {
    for (let at = end - 1; at >= first; at--) {
      this.#push(this.#invert(this.moves[at]), this.leaves[at]);
    }
  }

  #push(move: Move, leaf: Leaf<Move>): void {
    this.moves.push(move);
    this.leaves.push(leaf);
  }

  #invert(move: Move): Move {
    let inverse = this.#inverses.get(move);
    if (inverse === undefined) this.#inverses.set(move, (inverse = this.syntax.invert(move)));
    return inverse;
  }
}

export function expand<Move>(syntax: MoveSyntax<Move>, tree: Sequence<Move>): Expansion<Move> {
  checkMoveLimits(
    countMoves(tree),
    total(tree, (move) => syntax.work?.(move) ?? 0),
  );
  const expander = new Expander(syntax);
  expander.add(tree, false);
  return { moves: expander.moves, leaves: expander.leaves };
}
