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
  readonly bodyColor: string;
  /** A `Mark` for each sticker of `position`. */
  readonly marks?: Uint8Array;
  /** For each sticker of `position`, a number that travels with it. Given for `worn` stickers. */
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
  readonly labels?: Labels;
}

export interface Arrows {
  /** Whether to show the coming move. */
  readonly next: boolean;
}

export interface Labels {
  /** Whether to name the faces. */
  readonly faces: boolean;
}

export type StickerStyle = 'clean' | 'worn' | 'none';

export const DEFAULT_BODY_COLOR = '#16171b';
