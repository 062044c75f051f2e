import type { Scanner } from '../../core/syntax.js';

const COMMENT = String.raw`(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$(?![^]))`;
/** It may have any marks in it, as `UF > UB:` does. A time's colon, or a figure's, ends none. */
const HEADING = String.raw`(?<![^\n])[^\n:;"[\]{/#]{1,70}:(?!\d\d| *[\d.:]+(?: \w+|m?s)? *(?![^\n]))`;

const skippingProse = new WeakMap<RegExp, RegExp>();

/** Spaces in place of `text`, so that what follows it keeps its offset. */
export function blankOut(text: string): string {
  return ' '.repeat(text.length);
}

/** How many pieces of a result are kept apart before they are joined. */
const BATCH = 4096;

/** As `text.replace`, which lists every match at once, and so can exhaust the heap on a long text. */
export function replaceEach(
  text: string,
  pattern: RegExp | Iterable<RegExpExecArray>,
  replace: (match: string, start: number) => string,
): string {
  const batches: string[] = [];
  let pieces: string[] = [];
  let end = 0;
  for (const { 0: match, index } of pattern instanceof RegExp ? text.matchAll(pattern) : pattern) {
    pieces.push(text.slice(end, index), replace(match, index));
    end = index + match.length;
    if (pieces.length < BATCH) continue;
    batches.push(pieces.join(''));
    pieces = [];
  }
  return batches.join('') + pieces.join('') + text.slice(end);
}

/** The matches of a global pattern that start outside comments and headings. */
export function* matchesIn(text: string, pattern: RegExp): Generator<RegExpExecArray> {
  if (text.search(pattern) < 0) return;
  const either =
    skippingProse.get(pattern) ??
    new RegExp(`(?<prose>${COMMENT}|${HEADING})|${pattern.source}`, pattern.flags);
  skippingProse.set(pattern, either);
  for (const match of text.matchAll(either)) if (!match.groups?.prose) yield match;
}

/** Before reading starts, replaces each match outside comments and headings with text of the same length. */
export function blankMatches(
  scanner: Scanner,
  pattern: RegExp,
  replace: (match: string, start: number) => string = blankOut,
): void {
  scanner.text = replaceEach(scanner.text, matchesIn(scanner.text, pattern), replace);
  scanner.offset = 0;
}
