/** Tells a mistyped state from a list of moves, since letters alone could be either. */

import type { Model } from '../../core/puzzle.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { replaceEach } from '../../notation/pasted/blanking.js';

const COMMENTS_AND_LABELS = /(?:#|\/\/).*|^[ \t]*(?:\d+[.)]|\w+:)/gm;
const SEPARATORS = /[\s,;.|/"()[\]-]+/g;
/** AnimCubeJS's `{caption}`, with moves after it. */
const CAPTION = /^\s*\{[^\n"[{}]*\}\s*[\w([]/;
const FEWEST_STICKERS = 20;
/** How far typing errors may put a colour's count, or the total, from the right one. */
const TYPOS = 3;
/** Evenly spread letters are a state of some size from this many up. Fewer may be so by chance. */
const TOO_MANY_FOR_CHANCE = 40;

const without = (text: string, pattern: RegExp): string => replaceEach(text, pattern, () => '');

function countMovesIn(text: string, { syntax }: Model): number {
  try {
    return readAlgorithm(syntax, text).moves.length;
  } catch {
    return 0;
  }
}

/** Whether the letters are spread as a puzzle's colours are, allowing for a face left out. */
function hasColorCounts(letters: string, model: Model): boolean {
  const counts = new Map<string, number>();
  for (const letter of letters) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const { palette } = model.shape;
  const stickers = model.shape.colors(model.solved()).length;
  return (
    counts.size >= palette.length - 1 &&
    Math.max(...counts.values()) - Math.min(...counts.values()) <= TYPOS &&
    (letters.length >= TOO_MANY_FOR_CHANCE || Math.abs(letters.length - stickers) <= TYPOS)
  );
}

/**
 * A state nearly always has two like stickers together, and people do not write one move twice
 * running. A dump may, but it has one move to a word, and its letters are not evenly spread.
 */
export function looksLikeState(text: string, model: Model): boolean {
  if (/^\s*(\{|\[\s*\{)/.test(text) && !CAPTION.test(text)) return true;
  const symbols = [COMMENTS_AND_LABELS, SEPARATORS].reduce(without, text);
  if (symbols.length < FEWEST_STICKERS || !/(.)\1/.test(symbols)) return false;
  if (!/[^\d?]/.test(symbols)) return countMovesIn(text, model) === 0;
  if (/[^a-z?]/i.test(symbols)) return false;
  return (
    hasColorCounts(symbols, model) || countMovesIn(text, model) !== text.trim().split(' ').length
  );
}
