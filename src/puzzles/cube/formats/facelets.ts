import { BLANK } from '../../../geometry/shape.js';
import { FACE_LETTERS } from '../faces.js';

const LETTER_CODES = new TextEncoder().encode(FACE_LETTERS.padEnd(BLANK + 1, '?'));
const COLOR_OF_CODE = new Uint8Array(128).map((_, code) => LETTER_CODES.lastIndexOf(code));

export function writeFacelets(stickers: Uint8Array): string {
  return new TextDecoder().decode(stickers.map((color) => LETTER_CODES[color]));
}

/** The stickers of text exactly as `writeFacelets` gives it; else `undefined`. */
export function readPlainFacelets(text: string): Uint8Array | undefined {
  const size = Math.sqrt(text.length / 6);
  if (!Number.isInteger(size) || size < 2 || /[^URFDLB?]/.test(text)) return undefined;
  return new TextEncoder().encode(text).map((code) => COLOR_OF_CODE[code]);
}
