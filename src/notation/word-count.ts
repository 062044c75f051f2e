const SPACE = 0x20;
const LOWER_CASE_BIT = 0x20;
const [FIRST_LETTER, LAST_LETTER] = [0x61, 0x7a];

/**
 * Spots a flood of moves before any tree is built for it. In text with no comment or label,
 * every word with a letter in it holds at least one move.
 */
export function hasMoreWordsThan(text: string, limit: number): boolean {
  if (text.length <= 2 * limit || /[#/:＃／：]/.test(text)) return false;
  let counted = false;
  for (let at = 0, words = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const lower = code | LOWER_CASE_BIT;
    if (code <= SPACE) counted = false;
    else if (!counted && lower >= FIRST_LETTER && lower <= LAST_LETTER) {
      if (++words > limit) return true;
      counted = true;
    }
  }
  return false;
}
