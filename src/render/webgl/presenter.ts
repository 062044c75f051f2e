import type { WebGLRenderer } from 'three';
import type { Scene } from '../scene.js';
import { shelve, type Sheet, type Size } from './shelves.js';

/** A picture that a view wants. */
export interface Frame {
  readonly scene: Scene;
  readonly target: CanvasRenderingContext2D;
  /** In device pixels. */
  readonly width: number;
  readonly height: number;
  readonly isMoving: boolean;
}

/** A frame, and the pixels that are drawn for it. */
type Tile = Frame & Size;

/** Every copy costs the whole buffer, so one that has been too large for this long is shrunk. */
const OVERSIZED_FRAMES = 30;
/** A larger picture is drawn at this size and stretched. */
const LONGEST_SIDE = 4096;
const SHEET_SIDE = 1536;
/** A moving view borrows the WebGL canvas once it has drawn this many frames with no rival. */
const FRAMES_BEFORE_LOAN = 3;

function tileOf(frame: Frame): Tile {
  const { width, height } = frame;
  const reduction = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  return {
    ...frame,
    columns: Math.round(width * reduction) || 1,
    rows: Math.round(height * reduction) || 1,
  };
}

/**
 * Gets frames from the one WebGL canvas to the page. They are copied to each view's own canvas,
 * but a copy can make the main thread wait for the GPU. So frames that come together share one
 * copy, and while only one view is moving, the WebGL canvas itself is lent to it.
 */
export class Presenter {
  readonly #renderer: WebGLRenderer;
  readonly #render: (frame: Frame) => void;
  /** Holds a sheet of frames while they are handed out. */
  readonly #tray = document.createElement('canvas');
  /** The last frame, if it came alone. */
  #lone: Frame | undefined;
  #isLent = false;
  #unrivalledFrames = 0;
  #oversizedFrames = 0;

  constructor(renderer: WebGLRenderer, render: (frame: Frame) => void) {
    this.#renderer = renderer;
    this.#render = render;
  }

  present(frames: readonly Frame[]): void {
    const lone = this.#lone;
    const loneDrawsAgain = frames.some(({ target }) => target === lone?.target);
    this.#lone = frames.length === 1 ? frames[0] : undefined;
    this.#unrivalledFrames = this.#lone && loneDrawsAgain ? this.#unrivalledFrames + 1 : 0;
    if (this.#lone?.isMoving && this.#unrivalledFrames >= FRAMES_BEFORE_LOAN) {
      this.#lend(tileOf(this.#lone));
      return;
    }
    // A borrower's own canvas is blank, so it needs its picture back.
    const owed = lone && this.#isLent && !loneDrawsAgain ? [lone] : [];
    this.#endLoan();
    for (const sheet of shelve([...owed, ...frames].map(tileOf), SHEET_SIDE)) this.#copy(sheet);
  }

  /** Lets go of that view's canvas and scene, or of any view's. */
  forget(target = this.#lone?.target): void {
    if (target !== this.#lone?.target) return;
    this.#endLoan();
    this.#lone = undefined;
  }

  /** Gives back the memory of the buffers. */
  shrink(): void {
    this.#resize(1, 1);
    this.#tray.width = this.#tray.height = 1;
  }

  #resize(columns: number, rows: number): void {
    const { width, height } = this.#renderer.domElement;
    if (columns !== width || rows !== height) this.#renderer.setSize(columns, rows, false);
  }

  #lend(tile: Tile): void {
    const { target } = tile;
    this.#resize(tile.columns, tile.rows);
    this.#draw(tile, 0, 0);
    if (this.#isLent) return;
    this.#isLent = true;
    target.clearRect(0, 0, target.canvas.width, target.canvas.height);
    target.canvas.after(this.#renderer.domElement);
  }

  #endLoan(): void {
    this.#isLent = false;
    this.#renderer.domElement.remove();
  }

  #copy({ places, columns, rows }: Sheet<Tile>): void {
    this.#makeRoom(columns, rows);
    for (const place of places) this.#draw(...place);
    const drawn = this.#renderer.domElement;
    const tray = places.length > 1 ? this.#tray.getContext('2d') : null;
    if (tray) blit(drawn, { target: tray, width: columns, height: rows, columns, rows }, 0, 0);
    for (const place of places) blit(tray ? this.#tray : drawn, ...place);
  }

  /** Resizing is slow, so sheets of different sizes take turns in a corner of the largest. */
  #makeRoom(columns: number, rows: number): void {
    const { width, height } = this.#renderer.domElement;
    const isOversized = width * height > 2 * columns * rows;
    this.#oversizedFrames = isOversized ? this.#oversizedFrames + 1 : 0;
    if (this.#oversizedFrames > OVERSIZED_FRAMES) this.#resize(columns, rows);
    else this.#resize(Math.max(columns, width), Math.max(rows, height));
  }

  #draw(tile: Tile, left: number, bottom: number): void {
    this.#renderer.setViewport(left, bottom, tile.columns, tile.rows);
    this.#renderer.setScissor(left, bottom, tile.columns, tile.rows);
    // Every time, because a restored context has forgotten it.
    this.#renderer.setScissorTest(true);
    this.#render(tile);
  }
}

function blit(
  source: HTMLCanvasElement,
  { target, width, height, columns, rows }: Omit<Tile, 'scene' | 'isMoving'>,
  left: number,
  bottom: number,
): void {
  if (target.canvas.width !== width) target.canvas.width = width;
  if (target.canvas.height !== height) target.canvas.height = height;
  target.globalCompositeOperation = 'copy';
  target.drawImage(source, left, source.height - bottom - rows, columns, rows, 0, 0, width, height);
}
