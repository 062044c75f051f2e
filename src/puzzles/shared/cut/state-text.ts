import { CubeError, quote } from '../../../core/errors.js';
import { checkText } from '../../../core/limits.js';
import { BLANK } from '../../../geometry/shape.js';
import type { Mechanism } from './mechanism.js';

const BLANK_LETTER = '?';
/** Anything but the spaces and punctuation that people set faces apart with. */
const STICKER = /[^\s\p{Default_Ignorable_Code_Point},;/|]/gu;

export function writeState({ design }: Mechanism, colors: Uint8Array): string {
  return Array.from(colors, (color) => design.letters.charAt(color) || BLANK_LETTER).join('');
}

export function readState({ design, solved }: Mechanism, text: string): Uint8Array {
  const { name, letters } = design;
  const colors: number[] = [];
  for (const { 0: letter, index: offset } of checkText(text, 'invalid-state').matchAll(STICKER)) {
    const color = letter === BLANK_LETTER ? BLANK : letters.indexOf(letter.toUpperCase());
    if (color < 0) {
      const suggestion = `Use the letters ${letters}, or ${BLANK_LETTER} for a blank.`;
      const message = `${quote(letter)} at offset ${offset} is not a ${name} colour. ${suggestion}`;
      throw new CubeError('invalid-state', message, { offset, text: letter, suggestion });
    }
    if (colors.push(color) > solved.length) break;
  }
  if (colors.length === solved.length) return Uint8Array.from(colors);
  const count = colors.length > solved.length ? 'more' : colors.length;
  const message = `A ${name} has ${solved.length} stickers, but the text has ${count}.`;
  throw new CubeError('invalid-state', message);
}
