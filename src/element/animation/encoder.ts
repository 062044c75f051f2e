import type { Film } from './film.js';

/** What an encoder is given. */
export interface Recording {
  readonly film: Film;
  readonly width: number;
  /** The canvas that `draw` draws on. */
  readonly context: CanvasRenderingContext2D;
  /** Draws a frame in a task of its own, so that the page stays responsive. Rejects on an abort. */
  readonly draw: (frame: number, width: number) => Promise<void>;
}

export interface Encoder {
  /** Takes the frame that is on the canvas. */
  add(frame: number): void | Promise<void>;
  finish(): Promise<BlobPart>;
  /** Frees what it holds, in place of `finish`. */
  cancel?(): Promise<void>;
}
