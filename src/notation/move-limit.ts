import { MAX_MOVES } from '../core/limits.js';
import type { MoveSyntax } from '../core/syntax.js';

/** Anything that might be a comment or a label, in ASCII or full-width form. */
const REMARKS = /[/／][*＊][^]*?(?:[*＊][/／]|$(?![^]))|[#/＃／].*|^[^\n:：]*[:：]/gm;

const Kind = { other: 0, space: 1, letter: 2, wholeMove: 3 } as const;

function kindOf(character: string, { soloLetters }: MoveSyntax): number {
  if (soloLetters?.includes(character)) return Kind.wholeMove;
  if (/[a-z]/i.test(character)) return Kind.letter;
  return /\s/.test(character) ? Kind.space : Kind.other;
}

/**
 * Spots too many moves before any tree is built for them, by a count that is never too high:
 * outside remarks, each word with a letter in it holds at least one move.
 */
export function exceedsMoveLimit(text: string, syntax: MoveSyntax): boolean {
  if (text.length <= MAX_MOVES) return false;
  const kinds = new Uint8Array(128).map((_, code) => kindOf(String.fromCharCode(code), syntax));
  const moves = Array.from('#/:＃／：').some((mark) => text.includes(mark))
    ? text.replace(REMARKS, ' ')
    : text;
  let isCounted = false;
  for (let at = 0, count = 0; at < moves.length; at++) {
    const code = moves.charCodeAt(at);
    const kind = code < kinds.length ? kinds[code] : Kind.other;
    if (kind === Kind.space) isCounted = false;
    else if (kind === Kind.wholeMove || (kind === Kind.letter && !isCounted)) {
      if (++count > MAX_MOVES) return true;
      isCounted = true;
    }
  }
  return false;
}
