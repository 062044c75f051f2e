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

/** A global `replace` lists all its matches first, so a long text is taken a slice at a time. */
const SLICE_LENGTH = 2 ** 16;

/** Each character becomes one character or none, so the offsets of the dropped ones map back. */
export function normalise(original: string): Normalised {
  const forms = new Map<string, string>();
  let droppedAt: Uint32Array | undefined;
  let dropped = 0;
  let text = '';
  for (let start = 0; start < original.length; start += SLICE_LENGTH) {
    const slice = original.slice(start, start + SLICE_LENGTH);
    text += slice.replace(UNUSUAL, (character, offset: number) => {
      let form = forms.get(character);
      if (form === undefined) forms.set(character, (form = plainForm(character)));
      if (form === '') {
        droppedAt ??= new Uint32Array(original.length);
        droppedAt[dropped] = start + offset - dropped;
        dropped++;
      }
      return form;
    });
  }
  const sorted = droppedAt?.subarray(0, dropped) ?? [];
  return { text, originalOffset: (offset) => offset + countUpTo(sorted, offset) };
}

function countUpTo(sorted: ArrayLike<number>, limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
