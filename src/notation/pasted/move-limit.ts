import { MAX_MOVES, tooLarge } from '../../core/limits.js';

/** A comment, or all that might be a label. */
const NOT_MOVES = /\/\*[^]*?(?:\*\/|$(?![^]))|[#/].*|(?<![^\n])[^\n:]*:/g;

const CharacterKind = { other: 0, space: 1, letter: 2, wholeMove: 3 } as const;

function kindOf(character: string, soloLetters: string): number {
  if (soloLetters.includes(character)) return CharacterKind.wholeMove;
  if (/[a-z]/i.test(character)) return CharacterKind.letter;
  return /\s/.test(character) ? CharacterKind.space : CharacterKind.other;
}

function countWords(text: string, start: number, end: number, kinds: Uint8Array): number {
  let count = 0;
  let isCounted = false;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    const kind = code < kinds.length ? kinds[code] : CharacterKind.other;
    if (kind === CharacterKind.space) isCounted = false;
    else if (kind === CharacterKind.wholeMove || (kind === CharacterKind.letter && !isCounted)) {
      count++;
      isCounted = true;
    }
  }
  return count;
}

/**
 * Refuses too many moves before any tree is built for them, by a count that is never too high:
 * outside comments and labels, each word with a letter in it holds at least one move, and so
 * does each of `soloLetters`.
 */
export function checkMoveCount(text: string, soloLetters = ''): void {
  if (text.length <= MAX_MOVES) return;
  const kinds = new Uint8Array(128).map((_, code) =>
    kindOf(String.fromCharCode(code), soloLetters),
  );
  let count = 0;
  let start = 0;
  if (/[#/:]/.test(text)) {
    for (const { 0: skipped, index } of text.matchAll(NOT_MOVES)) {
      count += countWords(text, start, index, kinds);
      start = index + skipped.length;
    }
  }
  count += countWords(text, start, text.length, kinds);
  if (count > MAX_MOVES) throw tooLarge('Too many moves', MAX_MOVES);
}
