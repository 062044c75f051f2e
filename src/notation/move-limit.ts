import { MAX_MOVES } from '../core/limits.js';
import type { MoveSyntax } from '../core/syntax.js';

/** Anything that might be a comment or a label, in ASCII or full-width form. */
const COMMENTS_AND_LABELS = /[/／][*＊][^]*?(?:[*＊][/／]|$(?![^]))|[#/＃／].*|^[^\n:：]*[:：]/gm;

const CharacterKind = { other: 0, space: 1, letter: 2, wholeMove: 3 } as const;

function kindOf(character: string, { soloLetters }: MoveSyntax): number {
  if (soloLetters?.includes(character)) return CharacterKind.wholeMove;
  if (/[a-z]/i.test(character)) return CharacterKind.letter;
  return /\s/.test(character) ? CharacterKind.space : CharacterKind.other;
}

/**
 * Spots too many moves before any tree is built for them, by a count that is never too high:
 * outside comments and labels, each word with a letter in it holds at least one move.
 */
export function exceedsMoveLimit(text: string, syntax: MoveSyntax): boolean {
  if (text.length <= MAX_MOVES) return false;
  const kinds = new Uint8Array(128).map((_, code) => kindOf(String.fromCharCode(code), syntax));
  const moves = Array.from('#/:＃／：').some((mark) => text.includes(mark))
    ? text.replace(COMMENTS_AND_LABELS, ' ')
    : text;
  let isCounted = false;
  for (let at = 0, count = 0; at < moves.length; at++) {
    const code = moves.charCodeAt(at);
    const kind = code < kinds.length ? kinds[code] : CharacterKind.other;
    if (kind === CharacterKind.space) isCounted = false;
    else if (kind === CharacterKind.wholeMove || (kind === CharacterKind.letter && !isCounted)) {
      if (++count > MAX_MOVES) return true;
      isCounted = true;
    }
  }
  return false;
}
