import { quote } from './errors.js';
import { invalidOption } from './options.js';

/** Levenshtein distance. */
function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (const letter of a) {
    const above = row;
    row = [above[0] + 1];
    for (let at = 0; at < b.length; at++) {
      row.push(Math.min(above[at] + Number(letter !== b[at]), above[at + 1] + 1, row[at] + 1));
    }
  }
  return row[b.length];
}

/** A default parameter stands in for `undefined` only. */
export function refuseNull(options: unknown): void {
  if (options === null) throw invalidOption('options', options, 'an object');
}

/** Warns on the console of each key of `options` that is not known, and names the nearest. */
export function warnOfUnknownOptions(options: unknown, knownNames: readonly string[]): void {
  refuseNull(options);
  if (typeof options !== 'object') return;
  for (const name of Object.keys(options ?? {})) {
    if (knownNames.includes(name)) continue;
    // Letters that are only missing count for half, so that `time` finds `timeMs`.
    const scores = knownNames.map(
      (known) =>
        2 * editDistance(name.toLowerCase(), known.toLowerCase()) -
        Math.abs(name.length - known.length),
    );
    const nearest = knownNames[scores.indexOf(Math.min(...scores))];
    console.warn(`n-cube ignores the unknown option ${quote(name)}. Did you mean ${nearest}?`);
  }
}
