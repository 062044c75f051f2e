import { checkMarks } from '../../core/limits.js';
import type { Scanner } from '../../core/syntax.js';

const COMMENT = String.raw`(?<comment>(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$(?![^])))`;

const skippingComments = new WeakMap<RegExp, RegExp>();

/** Spaces in place of `text`, so that what follows it keeps its offset. */
export function blankOut(text: string): string {
  return ' '.repeat(text.length);
}

/** The matches of a global pattern that start outside comments. */
export function* matchesIn(text: string, pattern: RegExp): Generator<RegExpExecArray> {
  if (text.search(pattern) < 0) return;
  const either =
    skippingComments.get(pattern) ?? new RegExp(`${pattern.source}|${COMMENT}`, pattern.flags);
  skippingComments.set(pattern, either);
  for (const match of text.matchAll(either)) if (!match.groups?.comment) yield match;
}

/** Before reading starts, replaces each match outside comments with text of the same length. */
export function blankMatches(
  scanner: Scanner,
  pattern: RegExp,
  replace: (match: string, start: number) => string = blankOut,
): void {
  const { text } = scanner;
  let [blanked, count] = ['', 0];
  for (const { 0: match, index } of matchesIn(text, pattern)) {
    checkMarks(++count);
    blanked += text.slice(blanked.length, index) + replace(match, index);
  }
  scanner.text = blanked + text.slice(blanked.length);
  scanner.offset = 0;
}
