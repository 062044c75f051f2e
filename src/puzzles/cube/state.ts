/** A cube's data without its methods: what drawing and writing need. */
export interface CubeState {
  readonly size: number;
  /** Each sticker's colour, as the face where it belongs. */
  readonly stickers: Uint8Array;
  /** Where colours were typed: the swatch that each face's colour was typed as. */
  readonly scheme: readonly number[] | undefined;
}
