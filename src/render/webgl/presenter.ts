import type { WebGLRenderer } from 'three';
import type { Scene } from '../scene.js';
import { packAtlases, type Atlas, type Size } from './atlas-packing.js';

/** One view's request to be drawn. */
export interface Frame {
  readonly scene: Scene;
  readonly target: CanvasRenderingContext2D;
  /** In device pixels. */
  readonly width: number;
  readonly height: number;
  readonly isMoving: boolean;
}

/** A frame with the size at which it is rendered, which may be less than its canvas's. */
type SizedFrame = Frame & Size;

/** Every copy costs the whole buffer, so one that has been too large for this long is shrunk. */
const OVERSIZED_FRAMES = 30;
/** A larger picture is drawn at this size and stretched. */
const LONGEST_SIDE = 4096;
const ATLAS_SIDE = 1536;
/** The WebGL canvas is laid over a moving view once it has drawn this many frames alone. */
const FRAMES_BEFORE_OVERLAY = 3;

function withRenderSize(frame: Frame): SizedFrame {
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
 * copy, and while only one view is moving, the WebGL canvas itself is laid over it.
 */
export class Presenter {
  readonly #renderer: WebGLRenderer;
  readonly #render: (frame: Frame) => void;
  /** A 2D copy of the atlas, so that the WebGL canvas is read once for all its frames. */
  readonly #copyCanvas = document.createElement('canvas');
  /** The last frame, if it came alone. */
  #soloFrame: Frame | undefined;
  #isOverlaid = false;
  #soloFrameCount = 0;
  #oversizedFrames = 0;

  constructor(renderer: WebGLRenderer, render: (frame: Frame) => void) {
    this.#renderer = renderer;
    this.#render = render;
  }

  present(frames: readonly Frame[]): void {
    const soloFrame = this.#soloFrame;
    const isSoloRedrawn = frames.some(({ target }) => target === soloFrame?.target);
    this.#soloFrame = frames.length === 1 ? frames[0] : undefined;
    this.#soloFrameCount = this.#soloFrame && isSoloRedrawn ? this.#soloFrameCount + 1 : 0;
    if (this.#soloFrame?.isMoving && this.#soloFrameCount >= FRAMES_BEFORE_OVERLAY) {
      this.#overlay(withRenderSize(this.#soloFrame));
      return;
    }
    // The canvas under the overlay is blank, so its view's last frame must be drawn again.
    const uncovered = soloFrame && this.#isOverlaid && !isSoloRedrawn ? [soloFrame] : [];
    this.#removeOverlay();
    for (const atlas of packAtlases([...uncovered, ...frames].map(withRenderSize), ATLAS_SIDE)) {
      this.#copy(atlas);
    }
  }

  /** Drops the references to that view's canvas and scene, or to any view's. */
  release(target = this.#soloFrame?.target): void {
    if (target !== this.#soloFrame?.target) return;
    this.#removeOverlay();
    this.#soloFrame = undefined;
  }

  /** Frees the canvases' memory. */
  shrink(): void {
    this.#resize(1, 1);
    this.#copyCanvas.width = this.#copyCanvas.height = 1;
  }

  #resize(columns: number, rows: number): void {
    const { width, height } = this.#renderer.domElement;
    if (columns !== width || rows !== height) this.#renderer.setSize(columns, rows, false);
  }

  #overlay(frame: SizedFrame): void {
    const { target } = frame;
    this.#resize(frame.columns, frame.rows);
    this.#draw(frame, 0, 0);
    if (this.#isOverlaid) return;
    this.#isOverlaid = true;
    target.clearRect(0, 0, target.canvas.width, target.canvas.height);
    target.canvas.after(this.#renderer.domElement);
  }

  #removeOverlay(): void {
    this.#isOverlaid = false;
    this.#renderer.domElement.remove();
  }

  #copy({ placements, columns, rows }: Atlas<SizedFrame>): void {
    this.#ensureSize(columns, rows);
    for (const placement of placements) this.#draw(...placement);
    const drawn = this.#renderer.domElement;
    const copyCanvas = placements.length > 1 ? this.#copyCanvas.getContext('2d') : null;
    if (copyCanvas) {
      blit(drawn, { target: copyCanvas, width: columns, height: rows, columns, rows }, 0, 0);
    }
    for (const placement of placements) blit(copyCanvas ? this.#copyCanvas : drawn, ...placement);
  }

  /** Resizing is slow, so the canvas stays as large as the largest recent atlas. */
  #ensureSize(columns: number, rows: number): void {
    const { width, height } = this.#renderer.domElement;
    const isOversized = width * height > 2 * columns * rows;
    this.#oversizedFrames = isOversized ? this.#oversizedFrames + 1 : 0;
    if (this.#oversizedFrames > OVERSIZED_FRAMES) this.#resize(columns, rows);
    else this.#resize(Math.max(columns, width), Math.max(rows, height));
  }

  #draw(frame: SizedFrame, left: number, bottom: number): void {
    this.#renderer.setViewport(left, bottom, frame.columns, frame.rows);
    this.#renderer.setScissor(left, bottom, frame.columns, frame.rows);
    // Set on every draw, because a restored context resets it.
    this.#renderer.setScissorTest(true);
    this.#render(frame);
  }
}

function blit(
  source: HTMLCanvasElement,
  { target, width, height, columns, rows }: Omit<SizedFrame, 'scene' | 'isMoving'>,
  left: number,
  bottom: number,
): void {
  if (target.canvas.width !== width) target.canvas.width = width;
  if (target.canvas.height !== height) target.canvas.height = height;
  target.globalCompositeOperation = 'copy';
  target.drawImage(source, left, source.height - bottom - rows, columns, rows, 0, 0, width, height);
}
