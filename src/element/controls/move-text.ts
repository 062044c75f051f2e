import type { Algorithm } from '../../notation/algorithm.js';
import { countMoves } from '../../notation/expand.js';
import type { Sequence, Span } from '../../notation/tree.js';
import type { CountedStage, Segment, Timeline } from '../../player/timeline.js';
import { moveAsWritten } from '../state/spelling.js';

/** A repeated group, as it is first played. */
interface Repeat {
  /** The index on the timeline of its first move. */
  start: number;
  readonly period: number;
  readonly times: number;
}

/** A run of the timeline's text. */
export interface Token {
  readonly kind: 'move' | 'comment' | 'plain';
  readonly text: string;
  /** For a move: the index on the timeline at which it is first played. */
  readonly index?: number;
  /** The repeats that it is inside, outermost first. */
  readonly repeats?: readonly Repeat[];
  /** For the comment that names a stage. */
  readonly stage?: CountedStage;
}

/** The timeline as it was written, and for each of its moves the token that it came from. */
export interface MoveText {
  readonly tokens: readonly Token[];
  readonly tokenOfMove: readonly number[];
}

type Written = Span & { readonly kind: string };

function* inTextOrder(
  nodes: Sequence<unknown>,
  repeats: readonly Repeat[] = [],
): Generator<[Written, readonly Repeat[]]> {
  for (const node of nodes) {
    if (node.kind === 'group') {
      const times = Math.abs(node.times);
      const own = times > 1 ? [{ start: Infinity, period: countMoves(node.items), times }] : [];
      yield* inTextOrder(node.items, [...repeats, ...own]);
    } else if ('a' in node) yield* inTextOrder([...node.a, ...node.b], repeats);
    else yield [node, repeats];
  }
}

class Writer implements MoveText {
  readonly tokens: Token[] = [];
  readonly tokenOfMove: number[] = [];

  constructor(readonly timeline: Timeline) {}

  add({ algorithm, stages = [], start, end }: Segment): void {
    // Once a move has cut it short, its brackets no longer say what is played.
    const isWhole = algorithm?.moves.length === end - start && algorithm.tree.length > 0;
    if (isWhole) this.#addAsWritten(algorithm, start);
    else if (stages.length > 1) this.#addStages(stages, start, end);
    else this.#addMoves(start, end);
  }

  #addAsWritten({ text, tree, leaves }: Algorithm, start: number): void {
    const firstPlays = new Map<Written, number>();
    for (let at = leaves.length - 1; at >= 0; at--) firstPlays.set(leaves[at], start + at);
    const places = new Map<Written, number>();
    let offset = text.length - text.trimStart().length;
    for (const [node, repeats] of inTextOrder(tree)) {
      this.#addPlain(text.slice(offset, node.start));
      places.set(node, this.tokens.length);
      const index = firstPlays.get(node);
      for (const repeat of repeats) repeat.start = Math.min(repeat.start, index ?? Infinity);
      const kind = node.kind === 'move' ? 'move' : 'comment';
      this.tokens.push({ kind, text: text.slice(node.start, node.end), index, repeats });
      offset = node.end;
    }
    this.#addPlain(
      text.slice(offset).trimEnd() +
        (text.trim().includes('\n') || /\/\/|#/.test(text) ? '\n' : ' '),
    );
    leaves.forEach((leaf, at) => (this.tokenOfMove[start + at] = places.get(leaf) ?? -1));
  }

  /** As a reconstruction is written: a line for each stage, with its name. */
  #addStages(stages: readonly CountedStage[], start: number, end: number): void {
    let next = start;
    for (const stage of stages) {
      if (next >= end) return;
      this.#addMoves(next, Math.min((next += stage.count), end));
      this.tokens.push({ kind: 'comment', text: '// ', stage });
      this.#addPlain('\n');
    }
  }

  #addMoves(start: number, end: number): void {
    for (let index = start; index < end; index++) {
      this.tokenOfMove[index] = this.tokens.length;
      this.tokens.push({ kind: 'move', text: moveAsWritten(this.timeline, index), index });
      this.#addPlain(' ');
    }
  }

  #addPlain(text: string): void {
    // The indentation of an attribute's lines belongs to the HTML around it.
    if (text) this.tokens.push({ kind: 'plain', text: text.replace(/\n[ \t]+/g, '\n') });
  }
}

/** Keeps a timeline's text, and writes only what has been added since it was last asked. */
export class MoveTextCache {
  #writer: Writer | undefined;
  #last: Segment | undefined;

  textOf(timeline: Timeline): MoveText {
    const known = this.#writer?.timeline === timeline ? this.#writer : undefined;
    const added = timeline.segmentsAfter(known && this.#last);
    this.#writer = known && added.at(0)?.start !== 0 ? known : new Writer(timeline);
    for (const segment of added) this.#writer.add((this.#last = segment));
    return this.#writer;
  }
}

/** The index at which a move is played, in the same go of each repeat as the move last made. */
export function indexNear({ index = 0, repeats = [] }: Token, lastMade: number): number {
  let shift = 0;
  for (const { start, period, times } of repeats) {
    const go = Math.floor((lastMade - start - shift) / period);
    if (go < 0 || go >= times) break;
    shift += go * period;
  }
  return index + shift;
}
