import type { Position } from '../core/puzzle.js';
import type { Camera } from '../geometry/camera.js';
import type { Shape, MoveInProgress } from '../geometry/shape.js';

/** Everything that decides one picture. Views keep no state of their own but caches. */
export interface Scene {
  readonly shape: Shape;
  /** While a move is under way, the position before it. */
  readonly position: Position;
  readonly turn?: MoveInProgress;
  readonly camera: Camera;
  /** CSS colours, by colour number. */
  readonly palette: readonly string[];
  /** The swatch that each colour number is shown in, where that is not its own. */
  readonly swatches?: readonly number[];
  readonly bodyColor: string;
  /** For each sticker of `position`, a `Mark`, or `FIRST_TINT` plus an index into `tints`. */
  readonly marks?: Uint8Array;
  /** CSS colours that a mask gives to stickers in place of their own. */
  readonly tints?: readonly string[];
  /** For each sticker of `position`, a number that travels with it. Given for wear and labels. */
  readonly identities?: Uint32Array;
  readonly stickers: StickerStyle;
  /** Whether to show the hidden faces. */
  readonly hints: boolean;
  /** The height of the bob, from −1 to 1, while the puzzle levitates. */
  readonly lift?: number;
  readonly annotations?: Annotations;
}

/** What is drawn over the puzzle. */
export interface Annotations {
  /** A move from the scene's position, to show with arrows. */
  readonly move?: unknown;
  readonly arrows?: Arrows;
  readonly labels?: Labels;
}

export interface Arrows {
  /** Whether to show the coming move. */
  readonly next: boolean;
  /** Whether to leave out a last-layer view's own arrows. */
  readonly hidesOwn: boolean;
  readonly list: readonly StickerArrow[];
}

/** An arrow between the places of stickers on the solved puzzle. */
export interface StickerArrow {
  readonly from: number;
  readonly to: number;
  /** It curves towards this one, and passes through it at an `influence` of 1. */
  readonly via?: number;
  readonly influence: number;
  /** Its length, as a share of the distance between its stickers. */
  readonly scale: number;
  readonly color?: string;
}

export interface Labels {
  /** Whether to name the faces. */
  readonly faces: boolean;
  /** Whether stickers with no text show their colour's initial. */
  readonly colors: boolean;
  /** By a sticker's identity. */
  readonly texts: ReadonlyMap<number, string>;
}

export type StickerStyle = 'clean' | 'worn' | 'none';

export const DEFAULT_BODY_COLOR = '#16171b';
