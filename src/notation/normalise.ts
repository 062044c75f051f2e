/** Text with look-alike characters replaced by ASCII, and a map back to the original's offsets. */
export interface Normalised {
  readonly text: string;
  originalOffset(offset: number): number;
}

const LOOK_ALIKES: readonly (readonly [unusual: RegExp, plain: string])[] = [
  [/[\r\v\f\x85\u2028\u2029]/, '\n'],
  // An underscore is the space of alg.cubing.net's addresses.
  [/[\s_]/, ' '],
  [/[`´‘’‛′‵ʹʻʼˈ]/, "'"],
  [/[\p{Pd}−]/u, '-'],
  [/[×✕✖]/, '*'],
  [/[·•・。]/, '.'],
  [/[【〔]/, '['],
  [/[】〕]/, ']'],
  [/、/, ','],
];

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const UNUSUAL = /[^\n -^a-~]/g;

function plainForm(character: string): string {
  if (INVISIBLE.test(character)) return '';
  // Compatibility folding covers full-width forms and superscripts.
  const folded = character.normalize('NFKC');
  const single = folded.length === 1 ? folded : character;
  return LOOK_ALIKES.find(([unusual]) => unusual.test(single))?.[1] ?? single;
}

/** Each character becomes one character or none, so the offsets of the dropped ones map back. */
export function normalise(original: string): Normalised {
  const forms = new Map<string, string>();
  const droppedAt: number[] = [];
  const text = original.replace(UNUSUAL, (character, offset: number) => {
    let form = forms.get(character);
    if (form === undefined) forms.set(character, (form = plainForm(character)));
    if (form === '') droppedAt.push(offset - droppedAt.length);
    return form;
  });
  return { text, originalOffset: (offset) => offset + countUpTo(droppedAt, offset) };
}

function countUpTo(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
