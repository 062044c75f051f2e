import type { Drawing } from './drawing.js';
import type { Pose } from './pose.js';
import type { Vec3 } from './vector.js';

/** How a puzzle looks and handles, as plain geometry that any renderer can draw. */
export interface Shape<P = unknown, Move = unknown> {
  /** What each colour number stands for. */
  readonly palette: readonly Swatch[];
  /** The sphere about the origin that holds the puzzle, also part-way through any move. */
  readonly radius: number;
  /** Longitude and latitude, in degrees, of the default camera. */
  readonly viewpoint: readonly [longitude: number, latitude: number];
  /** Built on first use. */
  body(): PieceBody<P, Move> | GridBody<Move>;
  /** Each sticker's colour number, or `BLANK`. Callers must not change it. */
  colors(position: P): Uint8Array;
  /** The turns that a drag from this point could make. */
  grips(position: P, point: SurfacePoint): readonly Grip<Move>[];
  /** The move that a tap on this point makes, if any. */
  tap?(position: P, point: SurfacePoint): Move | undefined;
  /** The puzzle unfolded, as on a scramble sheet. */
  net(position: P): Drawing;
  /** The top layer from above, with arrows for its permutation. */
  lastLayer?(position: P): Drawing;
  /** The mask of a named stage, as a `Mark` for each sticker of the solved puzzle. */
  stageMask?(stage: string): Uint8Array;
  /** For each sticker, where it belongs on the solved puzzle, as far as colours can tell. */
  homes?(position: P): Uint32Array;
  /**
   * For each colour number, the swatch to show it in: from colours that were typed into the
   * position, else from an `orientation`. `undefined` leaves every colour its own swatch.
   */
  recolor?(position: P, orientation: string | undefined): readonly number[] | undefined;
}

/** The colour number of a sticker that has not been painted. */
export const BLANK = 15;

/** How a mask shows a sticker. */
export const Mark = { normal: 0, dim: 1, grey: 2, highlighted: 3 } as const;

export interface Swatch {
  /** Its face's letters. In lower case they name its CSS property: `--n-cube-u`. */
  readonly face: string;
  /** A colour word, for descriptions. */
  readonly name: string;
  /** The default, as `#rrggbb`. */
  readonly color: string;
}

/** A puzzle built of rigid pieces. */
export interface PieceBody<P = unknown, Move = unknown> {
  readonly kind: 'pieces';
  readonly pieces: readonly Piece[];
  /** Where each piece is. Left out where pieces fill the same slots and only colours move. */
  poses?(position: P): readonly Pose[];
  /** The motion that takes `position` to where `move` leaves it. */
  spins(position: P, move: Move): readonly Spin[];
}

/** Convex solids that move as one. */
export type Piece = readonly Solid[];

export interface Solid {
  readonly facets: readonly Facet[];
  /** The radius to which its edges are rounded. */
  readonly bevel: number;
  /** The colour number of its plastic; the body colour if left out. */
  readonly color?: number;
}

export interface Facet {
  /** A convex polygon, anticlockwise seen from outside. */
  readonly corners: readonly Vec3[];
  readonly sticker?: number;
}

export interface Hinge {
  /** A unit vector. Angles are in radians, anticlockwise seen from its tip. */
  readonly axis: Vec3;
  /** A point on the axis; the origin if left out. */
  readonly pivot?: Vec3;
}

export interface Spin extends Hinge {
  readonly pieces: readonly number[];
  readonly angle: number;
}

/** A box from −1 to 1 with too many stickers to model singly, numbered by face, row and column. */
export interface GridBody<Move = unknown> {
  readonly kind: 'grid';
  readonly size: number;
  readonly faces: readonly FaceFrame[];
  slab(move: Move): Slab;
}

/** Which way a square face looks, and which ways its columns and rows count. */
export interface FaceFrame {
  readonly normal: Vec3;
  readonly right: Vec3;
  readonly down: Vec3;
}

/** Layers `first` to `last`, counted from 0 along axis 0, 1 or 2, turning by `angle`. */
export interface Slab {
  readonly axis: number;
  readonly first: number;
  readonly last: number;
  readonly angle: number;
}

/** A place on the puzzle's surface. */
export interface SurfacePoint {
  readonly point: Vec3;
  readonly normal: Vec3;
  /** Set on a `PieceBody`. */
  readonly piece?: number;
  readonly sticker?: number;
}

/** A layer that can be dragged. It comes to rest every `notch` radians. */
export interface Grip<Move = unknown> extends Hinge {
  readonly notch: number;
  /** The move that turns it by that many notches; negative is clockwise, and it is never 0. */
  move(notches: number): Move;
}

/** A move that is under way. */
export interface MoveInProgress {
  readonly move: unknown;
  /** 0 before the move and 1 after it. A drag goes outside that range. */
  readonly progress: number;
  /** The next move, if it commutes with this one and has started too. Only a `PieceBody` shows it. */
  readonly alongside?: MoveInProgress;
}
