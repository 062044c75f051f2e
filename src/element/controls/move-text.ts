import type { MoveSyntax } from '../../core/syntax.js';
import type { Algorithm } from '../../notation/algorithm.js';
import type { Sequence, Span } from '../../notation/tree.js';
import type { Segment, Timeline } from '../../player/timeline.js';

/** A run of the timeline's text. */
export interface Token {
  readonly kind: 'move' | 'comment' | 'plain';
  readonly text: string;
  /** For a move: the index on the timeline at which it is first played. */
  readonly index?: number;
}

/** The timeline as it was written, and for each of its moves the token that it came from. */
export interface MoveText {
  readonly tokens: readonly Token[];
  readonly tokenOfMove: Int32Array;
}

type Written = Span & { readonly kind: string };

function* inTextOrder(nodes: Sequence<unknown>): Generator<Written> {
  for (const node of nodes) {
    if (node.kind === 'group') yield* inTextOrder(node.items);
    else if ('a' in node) yield* inTextOrder([...node.a, ...node.b]);
    else yield node;
  }
}

class Writer implements MoveText {
  readonly tokens: Token[] = [];
  readonly tokenOfMove: Int32Array;

  constructor(
    readonly moves: readonly unknown[],
    readonly syntax: MoveSyntax,
  ) {
    this.tokenOfMove = new Int32Array(moves.length);
  }

  add({ algorithm, start, end }: Segment): void {
    // Once a move has cut it short, its brackets no longer say what is played.
    if (algorithm?.moves.length === end - start) this.#addAsWritten(algorithm, start);
    else this.#addSpelledOut(start, end);
  }

  #addAsWritten({ text, tree, leaves }: Algorithm, start: number): void {
    const firstPlays = new Map<Written, number>();
    for (let at = leaves.length - 1; at >= 0; at--) firstPlays.set(leaves[at], start + at);
    const places = new Map<Written, number>();
    let offset = text.length - text.trimStart().length;
    for (const node of inTextOrder(tree)) {
      this.#addPlain(text.slice(offset, node.start));
      places.set(node, this.tokens.length);
      const kind = node.kind === 'move' ? 'move' : 'comment';
      this.tokens.push({
        kind,
        text: text.slice(node.start, node.end),
        index: firstPlays.get(node),
      });
      offset = node.end;
    }
    this.#addPlain(
      text.slice(offset).trimEnd() +
        (text.trim().includes('\n') || /\/\/|#/.test(text) ? '\n' : ' '),
    );
    leaves.forEach((leaf, at) => (this.tokenOfMove[start + at] = places.get(leaf) ?? -1));
  }

  #addSpelledOut(start: number, end: number): void {
    for (let index = start; index < end; index++) {
      this.tokenOfMove[index] = this.tokens.length;
      this.tokens.push({ kind: 'move', text: this.syntax.write(this.moves[index]), index });
      this.#addPlain(' ');
    }
  }

  #addPlain(text: string): void {
    // The indentation of an attribute's lines belongs to the HTML around it.
    if (text) this.tokens.push({ kind: 'plain', text: text.replace(/\n[ \t]+/g, '\n') });
  }
}

export function moveTextOf({ segments, moves, model }: Timeline): MoveText {
  const writer = new Writer(moves, model.syntax);
  for (const passage of segments) writer.add(passage);
  return writer;
}
