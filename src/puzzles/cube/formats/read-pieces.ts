/** The formats that list pieces: dfava/cube's vectors and C3Cube's status. */

import type { CubeError } from '../../../core/errors.js';
import { MAX_SIZE, tooLarge } from '../../../core/limits.js';
import { putPiece, allocateStickers } from '../from-pieces.js';
import { C3CUBE, DFAVA, type CoordinateFrame, type FramePiece } from './coordinate-frames.js';
import { invalidState, type StateText } from './state-text.js';

interface ListedPiece extends Pick<FramePiece, 'position' | 'colors'> {
  /** An error about it. `problem` is the predicate: “has a colour that faces inward”. */
  error(problem: string): CubeError;
}

function stickersOf(frame: CoordinateFrame, listed: readonly ListedPiece[]): Uint8Array {
  // Some programs list the hidden pieces too.
  const pieces = listed.filter(({ colors }) => colors.some((color) => color !== undefined));
  const stickers = allocateStickers(pieces.length);
  if (!stickers) {
    throw invalidState(
      `No cube has ${pieces.length} visible pieces.`,
      'A 2x2 has 8, a 3x3 26 and a 4x4 56: check that the list is whole.',
    );
  }
  const onOurAxes = <T>(values: readonly T[]): T[] =>
    [0, 1, 2].map((axis) => values[frame.axes.indexOf(axis)]);
  for (const piece of pieces) {
    const problem = putPiece(
      stickers,
      onOurAxes(piece.position),
      onOurAxes(piece.colors),
      frame.colors,
    );
    if (problem) throw piece.error(problem);
  }
  return stickers;
}

const VECTOR_ADVICE = 'Write each piece as {[position] [colours]}, as in {[-1 0 1] [-4 0 5]}.';
const VECTOR_LIST = /^[\s"'[]*\{\s*\[/;
const triple = (value: string): string =>
  String.raw`\[\s*${[value, value, value].join(String.raw`[\s,]+`)}\s*\]`;
const VECTOR_PIECE = String.raw`\{\s*${triple(String.raw`([+-]?\d+)`)}[\s,]*${triple(String.raw`([+-]?[\d?])`)}\s*\}`;

export function isVectorList({ text }: StateText): boolean {
  return VECTOR_LIST.test(text);
}

function vectorPiece(source: StateText, match: RegExpExecArray): ListedPiece {
  const span = { start: match.index, end: match.index + match[0].length };
  const error = (problem: string): CubeError => source.errorAt(span, problem, VECTOR_ADVICE);
  const position = match.slice(1, 4).map(Number);
  const colors = match.slice(4).map((signed, axis) => {
    if (Number(signed) === 0) return undefined;
    if (Number(signed) * position[axis] < 0) throw error('has a colour that faces inward');
    return signed.slice(-1);
  });
  return { position, colors, error };
}

export function readVectorList(source: StateText): Uint8Array {
  const { text } = source;
  const nextPiece = new RegExp(VECTOR_PIECE, 'y');
  const nextMark = /[^\s,;"'[\]]/g;
  const pieces: ListedPiece[] = [];
  for (let mark = nextMark.exec(text); mark; mark = nextMark.exec(text)) {
    const start = (nextPiece.lastIndex = mark.index);
    const match = nextPiece.exec(text);
    if (!match) {
      const end = text.indexOf('}', start) + 1 || text.length;
      throw source.errorAt({ start, end }, 'is not a piece', VECTOR_ADVICE);
    }
    pieces.push(vectorPiece(source, match));
    nextMark.lastIndex = nextPiece.lastIndex;
  }
  return stickersOf(DFAVA, pieces);
}

const STATUS_ADVICE = 'Save the status from C3Cube again, and use all of it.';

export function isC3CubeStatus({ text }: StateText): boolean {
  return /^\s*\{/.test(text) && /"(?:order|pieces)"\s*:/.test(text);
}

function parseStatus(text: string): { order?: unknown; pieces?: unknown } {
  try {
    return JSON.parse(text) as object;
  } catch {
    throw invalidState('The C3Cube status is not valid JSON.', STATUS_ADVICE);
  }
}

function isTriple<T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] {
  return Array.isArray(value) && value.length === 3 && value.every(isItem);
}

function statusPiece({ p, c }: { p?: unknown; c?: unknown }, index: number): ListedPiece {
  const error = (problem: string): CubeError =>
    invalidState(`pieces[${index}] ${problem}.`, STATUS_ADVICE);
  if (
    !isTriple(p, (item) => typeof item === 'number') ||
    !isTriple(c, (item) => typeof item === 'string')
  ) {
    throw error('needs three numbers in p and three letters in c');
  }
  const colors = c.map((letter) => letter.toUpperCase());
  return {
    position: p,
    colors: colors.map((letter) => (letter === 'N' ? undefined : letter)),
    error,
  };
}

/** Only `p` and `c` say where the stickers are; C3Cube's own loader corrupts `o`. */
export function readC3CubeStatus({ text }: StateText): Uint8Array {
  const { order, pieces } = parseStatus(text);
  if (typeof order === 'number' && order > MAX_SIZE) {
    throw tooLarge(`Size ${order} is too large`, MAX_SIZE);
  }
  if (!Array.isArray(pieces)) {
    throw invalidState('The C3Cube status has no list of pieces.', STATUS_ADVICE);
  }
  const listed = (pieces as (object | null)[]).flatMap((piece, index) =>
    piece === null ? [] : [statusPiece(piece, index)],
  );
  const stickers = stickersOf(C3CUBE, listed);
  if (order !== undefined && (typeof order !== 'number' || stickers.length !== 6 * order ** 2)) {
    throw invalidState(
      `The status has ${listed.length} pieces, which does not fit its order.`,
      STATUS_ADVICE,
    );
  }
  return stickers;
}
