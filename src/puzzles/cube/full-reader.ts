/** Adds to SiGN the moves of AnimCubeJS, Roofpig and csTimer's big-cube scrambles. */

import type { ReadMove, Scanner } from '../../core/syntax.js';
import { blankMatches, blankOut } from '../../notation/pasted/blanking.js';
import { pastedReader } from '../../notation/pasted/index.js';
import { readAmount } from './amount.js';
import { cubeModel } from './cube.js';
import { FACE_LETTERS, opposite } from './faces.js';
import { MoveReader } from './move-reader.js';
import { faceTurn, type CubeMove } from './move.js';
import { SUPERSCRIPT_LAYERS, type CubeReader } from './readers.js';

type Modifier = (turn: CubeMove, size: number) => CubeMove | CubeMove[];

const slice = (turn: CubeMove, depth: number): CubeMove => ({
  ...turn,
  outer: depth,
  inner: depth,
});

/** AnimCubeJS's letters after a face. */
const MODIFIERS: Readonly<Record<string, Modifier>> = {
  s: (turn) => [turn, faceTurn(opposite(turn.face), -turn.amount)],
  a: (turn) => [turn, faceTurn(opposite(turn.face), turn.amount)],
  c: (turn, size) => ({ ...turn, inner: size }),
  t: (turn) => ({ ...turn, inner: 2 }),
  n: (turn) => slice(turn, 2),
  m: (turn, size) => slice(turn, Math.ceil(size / 2)),
};

const MODIFIED = /([URFDLB])([sactnm])(?![a-z])/y;
/** `s` and `m` are moves too, so they modify a face only in a word that has no other move. */
const LONE_MODIFIED = /(?<![\w'])[URFDLB][sm][\d']*(?![\w'])/y;
const FACE_AND_MOVE = /(?=[URFDLB]([smZ])(?![a-z]{2}))/y;
const FACE_AND_DIGIT = /([URFDLB])(\d)/y;
/** Roofpig's `R>` and `R<<` move only the camera, and its `+` joins moves that are made at once. */
const ROOFPIG = /[URFDLB](?:>>?|<<?)(?![\w>])\+?|(?<=[\w'])\+(?=[A-Za-z])/g;

function blankRoofpigMarks(scanner: Scanner): void {
  blankMatches(scanner, ROOFPIG, (mark, start) => {
    if (mark !== '+') {
      scanner.offset = start + mark.length;
      scanner.warn(
        start,
        'view',
        'is left out, as a turn of the view',
        'To rotate, write x, y or z.',
      );
    }
    return blankOut(mark);
  });
}

function readModified(scanner: Scanner, size: number): ReturnType<ReadMove<CubeMove>> {
  const start = scanner.offset;
  const secondMove = scanner.take(FACE_AND_MOVE)?.[1];
  if (secondMove && !(size > 2 && scanner.take(LONE_MODIFIED))) {
    const other = secondMove === 'Z' ? "Roofpig's half turn, write 2'" : 'one, put spaces round it';
    scanner.offset = start + 2;
    scanner.warn(start, 'two-moves', 'is read as two moves', `If it is ${other}.`);
    scanner.offset = start;
    return undefined;
  }
  scanner.offset = start;
  const match = scanner.take(MODIFIED);
  if (!match) return undefined;
  const turn = faceTurn(FACE_LETTERS.indexOf(match[1]), readAmount(scanner, start, size));
  return MODIFIERS[match[2]](turn, size);
}

/** Reads `U³2` as `3Uw2`. Normalising has made it `U32`, so the source tells the digits apart. */
function readSuperscript(scanner: Scanner, size: number): CubeMove | undefined {
  const start = scanner.offset;
  const match = scanner.take(FACE_AND_DIGIT);
  if (!match || !/[²³⁴-⁹₂-₉]/.test(scanner.source[scanner.spanFrom(start).end - 1])) {
    scanner.offset = start;
    return undefined;
  }
  const inner = Number(match[2]);
  if (inner > size) scanner.fail(start, `turns more layers than ${size}`, 'Check the size.');
  return { ...faceTurn(FACE_LETTERS.indexOf(match[1]), readAmount(scanner, start, size)), inner };
}

export const fullReader: CubeReader = (scanner, size) => {
  const reader = new MoveReader(scanner, size);
  if (scanner.dialect !== 'wca') blankRoofpigMarks(scanner);
  const hasSuperscripts = size > 3 && SUPERSCRIPT_LAYERS.test(scanner.source);
  const readForeign: ReadMove<CubeMove> = () =>
    (hasSuperscripts ? readSuperscript(scanner, size) : undefined) ?? readModified(scanner, size);
  const puzzle = { id: 'cube', size, syntax: cubeModel(size).syntax, soloLetters: FACE_LETTERS };
  return pastedReader(scanner, puzzle, () =>
    scanner.dialect === 'wca' ? reader.read() : (readForeign() ?? reader.read()),
  );
};
