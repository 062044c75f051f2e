import type { Scanner } from '../../core/syntax.js';
import { once } from '../../util/once.js';
import { searchOfMoves, type Words } from '../shared/cut/words.js';

/** `Br` and `Dfr` anywhere, but `DFR` only alone, since it could be three moves. */
const FACE = /(?:D[fb][rl]|[BFD][rl]|(?<![\w'])D[FB]?[RL](?![\d']*[A-Za-z]))(?!\+|--)/y;
/** csTimer's lower faces are `DR DBR B DBL DL`, where ours are `FR DR B DL FL`. */
const LOWER_FACES: Readonly<Partial<Record<string, string>>> = {
  ...{ DFR: 'FR', DFL: 'FL', DBR: 'DR', DBL: 'DL' },
  ...{ DR: 'FR', DL: 'FL' },
};
const hasBackName = searchOfMoves(/\bD(?:B[RL]|b[rl])(?![A-Za-z])/g);

/** Carrot scrambles keep only the signs of each `R++ D--`. */
const CARROT = /(?<![^\s(])([+-])([+-])(?![^\s)])/y;
/** csTimer's rotations: `[u]`, `[r2']`. */
const BRACKETED_ROTATION = /\[([ufrlbd]|b[rl])(\d?'?)\](?! *[*^])/y;
/** A half turn that swaps U with D, and F with B. */
const TURN_OVER = "Rv2 BLv'";

function readFace(scanner: Scanner, usesCsTimerNames: () => boolean): string | undefined {
  const start = scanner.offset;
  const written = scanner.take(FACE)?.[0];
  if (written === undefined) return undefined;
  const name = written.toUpperCase();
  const face = LOWER_FACES[name] ?? name;
  if (!/^D.$/.test(name) || usesCsTimerNames()) return face;
  if (written === name) return name;
  const advice = `For the lower face behind it, write ${name}.`;
  scanner.warn(start, 'face-name', `is read as ${face}, as csTimer does`, advice);
  return face;
}

/** Sheets turn the puzzle about R for `x`, and about F for `z`. The capitals name cases. */
function readRotation(scanner: Scanner): string | undefined {
  const start = scanner.offset;
  const bracketed = scanner.take(BRACKETED_ROTATION);
  if (bracketed) return `${bracketed[1].toUpperCase()}v${bracketed[2]}`;
  if (scanner.take(/x2(?!\d)/y)) {
    scanner.warn(start, 'turn-over', 'is read as turning it over', 'For two fifths, write Rv2.');
    return TURN_OVER;
  }
  if (scanner.take(/x/y)) return 'Rv';
  return scanner.take(/z/y) ? 'Fv' : undefined;
}

function readCarrot(scanner: Scanner): string | undefined {
  const signs = scanner.take(CARROT);
  return signs ? `R${signs[1].repeat(2)} D${signs[2].repeat(2)}` : undefined;
}

export const words: Words = (scanner) => {
  const usesCsTimerNames = once(() => hasBackName(scanner.text));
  return () => readFace(scanner, usesCsTimerNames) ?? readRotation(scanner) ?? readCarrot(scanner);
};
