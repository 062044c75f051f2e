import type { Vec2 } from './vector.js';

/** A flat picture, painted in order. y runs down, and a sticker is about one unit across. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly figures: readonly Figure[];
}

export type Figure = Polygon | Circle | Grid | Arrow;

/** A figure shows a sticker, or has a fixed colour number, or else has the body colour. */
interface Filled {
  readonly sticker?: number;
  readonly color?: number;
}

export interface Polygon extends Filled {
  readonly kind: 'polygon';
  readonly corners: readonly Vec2[];
}

export interface Circle extends Filled {
  readonly kind: 'circle';
  readonly centre: Vec2;
  readonly radius: number;
}

/** A square face of `size` × `size` unit stickers, numbered row by row from `firstSticker`. */
export interface Grid {
  readonly kind: 'grid';
  readonly corner: Vec2;
  readonly size: number;
  readonly firstSticker: number;
}

export interface Arrow {
  readonly kind: 'arrow';
  readonly from: Vec2;
  readonly to: Vec2;
  /** The stickers of the piece that it moves. A mask that greys any of them hides it. */
  readonly stickers: readonly number[];
}
