import type { MoveSyntax, Scanner } from '../../core/syntax.js';
import { pastedReader } from '../../notation/pasted/index.js';
import { mod } from '../../util/numbers.js';
import { shortestTwelfths } from '../shared/twelfths.js';
import { HOURS } from './layout.js';
import {
  invertMove,
  isIdle,
  NAMED_TURNS,
  PIN_NAMES,
  turnsSameDials,
  writeMove,
  type ClockMove,
  type Rotation,
} from './move.js';

const TURNS = new Map([...NAMED_TURNS].map(([name, turn]) => [name.toUpperCase(), turn]));
const LONGEST_FIRST = [...TURNS.keys()].sort((a, b) => b.length - a.length);
const NAME = new RegExp(LONGEST_FIRST.join('|'), 'iy');
/** `3+`, `3-`, `3` or `3'`; or with the sign first, `+3`, or alone for one hour. */
const AMOUNT = /\d+[+'-]?|[+-]\d*/y;
const ROTATION = /([xyz])(\d?)('?)/iy;
const WCA_MOVE = /^(?:(?:[UD][RL]|[URDL]|ALL)[0-6][+-]|[UD][RL]|y2)$/;

/** Older scrambles give pins as `UUdd` or `dU`, and wheels as `u=3` or `(3, -2) /`. */
const OLD_NOTATION = /(?:[Ud]{2}){1,2}\b|[ud] *= *-?\d+|\( *-?\d+ *(?:, *-?\d+ *)?\)/y;

function readRotation(scanner: Scanner): Rotation | undefined {
  const start = scanner.offset;
  const match = scanner.take(ROTATION);
  if (!match) return undefined;
  const axis = match[1].toLowerCase() as Rotation['axis'];
  const quarters = Number(match[2] || 1);
  if (axis !== 'z' && quarters % 2 !== 0) {
    scanner.fail(start, 'would leave the Clock edge on', `Turn it over with ${axis}2.`);
  }
  return { kind: 'rotation', axis, quarters: match[3] ? 0 - quarters : quarters };
}

function readHours(scanner: Scanner, start: number): number | undefined {
  const amount = scanner.take(AMOUNT)?.[0];
  if (amount === undefined) return undefined;
  const hours = Number(amount.replace(/\D/, '') || 1);
  if (hours > HOURS) scanner.fail(start, 'turns too far', 'Count hours, from 5- to 6+.');
  return /['-]/.test(amount) ? 0 - hours : hours;
}

function readTurnOrPush(scanner: Scanner): ClockMove | undefined {
  const start = scanner.offset;
  const name = scanner.take(NAME)?.[0] ?? '';
  const turn = TURNS.get(name.toUpperCase());
  if (!turn) return undefined;
  const hours = readHours(scanner, start);
  if (hours !== undefined) return { ...turn, hours };
  const pin = PIN_NAMES.indexOf(name.toUpperCase());
  if (pin >= 0) return { kind: 'push', pin };
  if (scanner.take(/[a-z]\w*/iy)) scanner.fail(start, 'is not a move', 'Write turns as in UR3+.');
  scanner.fail(start, 'has no hours', `Say how far and which way: ${name}3+ or ${name}2-.`);
}

function readMove(scanner: Scanner): ClockMove | undefined {
  const start = scanner.offset;
  if (scanner.take(OLD_NOTATION)) {
    scanner.fail(
      start,
      "is the Clock's old notation",
      'Write turns such as UR3+ or ALL2-, and y2.',
    );
  }
  const move = readRotation(scanner) ?? readTurnOrPush(scanner);
  const isStrict = scanner.dialect === 'wca';
  if (move && isStrict && !WCA_MOVE.test(scanner.text.slice(start, scanner.offset))) {
    scanner.fail(start, 'is not WCA notation', 'Write turns such as UR3+ or ALL2-, and y2.');
  }
  return move;
}

function merge(first: ClockMove, second: ClockMove): ClockMove[] | undefined {
  let merged: ClockMove;
  if (first.kind === 'push' && second.kind === 'push' && first.pin === second.pin) return [];
  if (first.kind === 'turn' && second.kind === 'turn' && turnsSameDials(first, second)) {
    merged = { ...first, hours: shortestTwelfths(first.hours + second.hours) };
  } else if (
    first.kind === 'rotation' &&
    second.kind === 'rotation' &&
    first.axis === second.axis
  ) {
    merged = { ...first, quarters: mod(first.quarters + second.quarters + 1, 4) - 1 };
  } else return undefined;
  return isIdle(merged) ? [] : [merged];
}

export const clockSyntax: MoveSyntax<ClockMove> = {
  example: 'UR3+ D2- ALL1+ y2',
  reader: (scanner) =>
    pastedReader(scanner, { id: 'clock', syntax: clockSyntax }, () => readMove(scanner)),
  write: writeMove,
  invert: invertMove,
  commutes(first, second) {
    if (first.kind === 'rotation' && second.kind === 'rotation') return first.axis === second.axis;
    return first.kind !== 'rotation' && second.kind !== 'rotation';
  },
  merge,
  isIdle,
  isRotation: (move) => move.kind === 'rotation',
};
