/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [red: number, green: number, blue: number];

export type Point = readonly [x: number, y: number];

/** Pixels as `ImageData` holds them: red, green, blue and alpha, row by row. */
export interface Pixels {
  readonly data: ArrayLike<number>;
  readonly width: number;
  readonly height: number;
}

export interface ScannedFace {
  readonly size: number;
  /** Each sticker's measured colour, row by row. */
  readonly samples: readonly Rgb[];
}

export interface FoundFace extends ScannedFace {
  /** In pixels, clockwise from the corner of the first sample. */
  readonly corners: readonly Point[];
}

export interface ScanResult {
  /** A colour letter (`WRGYOB`) for each sticker, with the faces in the order U R F D L B. */
  readonly state: string;
  /** The stickers that a person should check, as indices into `state`. */
  readonly doubtful: readonly number[];
}
