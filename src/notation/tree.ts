/** A range of offsets in the original text, before normalisation. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export type Sequence<Move> = readonly TreeNode<Move>[];

export type TreeNode<Move> = Leaf<Move> | Group<Move> | Pair<Move> | Annotation;

/** One move, or a shorthand with the list of moves that it stands for. */
export interface Leaf<Move> extends Span {
  readonly kind: 'move';
  readonly move: Move | readonly Move[];
}

export function isShorthand<Move>(move: Move | readonly Move[]): move is readonly Move[] {
  return Array.isArray(move);
}

export interface Group<Move> extends Span {
  readonly kind: 'group';
  readonly items: Sequence<Move>;
  /** Negative repeats the inverse. */
  readonly times: number;
}

/** A commutator is A B A' B', and a conjugate is A B A'. */
export interface Pair<Move> extends Span {
  readonly kind: 'commutator' | 'conjugate';
  readonly a: Sequence<Move>;
  readonly b: Sequence<Move>;
}

/** A comment or a label: text that makes no move. */
export interface Annotation extends Span {
  readonly kind: 'comment' | 'label';
}
