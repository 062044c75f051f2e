import type { MoveSyntax, Scanner } from '../../core/syntax.js';
import { pastedReader } from '../../notation/pasted/index.js';
import { HALF_SLOTS, LAYER_SLOTS } from './layout.js';
import {
  invertMove,
  isIdle,
  joinTurns,
  SLASH,
  turnOf,
  writeMove,
  type Square1Move,
} from './move.js';

const BRACKETED_TURN = /\(\s*([+-]?\d+)\s*,\s*([+-]?\d+)\s*\)/y;
const BARE_TURN = /([+-]?\d+) *, *([+-]?\d+)/y;
/** Numbers that make no pair: `(3)`, `(1 0)`, `(1,)`, `(1,0,3)` or `(1.5,0)`. */
const BROKEN_TURN = /\([ ,+-]*\d[\d ,.+-]*\)/y;
/** Algorithm sheets write `\` for a slash that is made downwards. */
const SLASH_MARK = /\/(?!\*)|\\/y;

/** Karnotation's letters for common turns, and its pairs with no comma: `U'`, `m`, `10`, `-1-1`. */
const KARNOTATION = /(?:[UDEMFTKWBudemftkwb]{1,2}[2']*|-?\d-?\d)(?![\w,([*])/y;

function readTurn(scanner: Scanner): Square1Move | undefined {
  const start = scanner.offset;
  const isStrict = scanner.dialect === 'wca';
  const match = scanner.take(BRACKETED_TURN) ?? scanner.take(BARE_TURN);
  if (!match) {
    if (!scanner.take(BROKEN_TURN)) return undefined;
    scanner.fail(start, 'is not a turn', 'Give two whole numbers, top then bottom: (3,0).');
  }
  if (isStrict && !match[0].startsWith('(')) {
    scanner.fail(start, 'is not WCA notation', `Write (${match[0]}).`);
  }
  // Adding zero turns −0 into 0.
  const [top, bottom] = [Number(match[1]) + 0, Number(match[2]) + 0];
  const [least, most] = isStrict ? [1 - HALF_SLOTS, HALF_SLOTS] : [-LAYER_SLOTS, LAYER_SLOTS];
  if (Math.min(top, bottom) < least || Math.max(top, bottom) > most) {
    scanner.fail(start, 'turns too far', 'Count steps of 30°, from -5 to 6.');
  }
  if (isStrict && top === 0 && bottom === 0) {
    scanner.fail(start, 'is not WCA notation', 'Leave it out.');
  }
  return turnOf(top, bottom);
}

function readMove(scanner: Scanner): Square1Move | undefined {
  const start = scanner.offset;
  const move = scanner.take(SLASH_MARK) ? SLASH : readTurn(scanner);
  if (!move && scanner.take(KARNOTATION)) {
    scanner.fail(
      start,
      'looks like Karnotation',
      'Write each turn and slash out: (1,0) / (3,0) /.',
    );
  }
  if (!move) return undefined;
  const isInverted = scanner.take(/'/y) !== null;
  if (scanner.dialect === 'wca' && (isInverted || scanner.text[start] === '\\')) {
    scanner.fail(start, 'is not WCA notation', 'Write turns such as (1,-3), and /.');
  }
  return isInverted ? invertMove(move) : move;
}

export const square1Syntax: MoveSyntax<Square1Move> = {
  example: '(1,0) / (-3,3) /',
  reader: (scanner) =>
    pastedReader(scanner, { id: 'square1', syntax: square1Syntax }, () => readMove(scanner)),
  write: writeMove,
  invert: invertMove,
  commutes: (first, second) => first.kind === second.kind,
  merge(first, second) {
    let merged: Square1Move;
    if (first.kind === 'turn' && second.kind === 'turn') merged = joinTurns(first, second);
    else if (first.kind === 'slash' && second.kind === 'slash') {
      merged = { kind: 'slash', halves: first.halves + second.halves };
    } else return undefined;
    return isIdle(merged) ? [] : [merged];
  },
  isIdle,
  isRotation: () => false,
};
