import { FACE_LETTERS } from '../faces.js';

/** How a state was written, so that an error can use the same symbols and advise a face order. */
export interface SourceFormat {
  /** The character that stood for each face's colour. */
  readonly symbols: string;
  /** The face order in which the same text is legal, if there is just one. */
  readonly legalOrder?: () => string | undefined;
}

/** Keyed by a cube's stickers, which are never changed. Plain facelets need no entry. */
export const sourceFormats = new WeakMap<Uint8Array, SourceFormat>();

export function sourceFormatOf(stickers: Uint8Array): SourceFormat {
  return sourceFormats.get(stickers) ?? { symbols: FACE_LETTERS };
}
