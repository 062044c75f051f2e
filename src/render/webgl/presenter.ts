import type { WebGLRenderer } from 'three';
import type { Scene } from '../scene.js';

/** A picture that a view wants. */
export interface Frame {
  readonly scene: Scene;
  readonly target: CanvasRenderingContext2D;
  /** In device pixels. */
  readonly width: number;
  readonly height: number;
}

/** Every copy costs the whole buffer, so one that has been too large for this long is shrunk. */
const OVERSIZED_FRAMES = 30;
/** A larger picture is drawn at this size and stretched. */
const LONGEST_SIDE = 4096;
/** A moving view borrows the WebGL canvas once it has drawn this many frames with no rival. */
const FRAMES_BEFORE_LOAN = 3;

function pixelsFor({ width, height }: Frame): [columns: number, rows: number] {
  const reduction = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  return [Math.round(width * reduction) || 1, Math.round(height * reduction) || 1];
}

/**
 * Gets frames from the one WebGL canvas to the page. They are copied to each view's own canvas,
 * but a copy can make the main thread wait for the GPU. So while only one view is moving, the
 * WebGL canvas itself is lent to it, and lies over its own.
 */
export class Presenter {
  readonly #renderer: WebGLRenderer;
  readonly #render: (frame: Frame) => void;
  #latest: Frame | undefined;
  #isLent = false;
  #unrivalledFrames = 0;
  #oversizedFrames = 0;

  constructor(renderer: WebGLRenderer, render: (frame: Frame) => void) {
    this.#renderer = renderer;
    this.#render = render;
  }

  present(frame: Frame, isMoving: boolean): void {
    if (this.#latest && this.#latest.target !== frame.target) {
      if (this.#isLent) this.#copy(this.#latest);
      this.#unrivalledFrames = 0;
    }
    this.#latest = frame;
    const isAlone = ++this.#unrivalledFrames > FRAMES_BEFORE_LOAN;
    if (isMoving && isAlone) this.#lend(frame);
    else this.#copy(frame);
  }

  /** Lets go of that view's canvas and scene, or of any view's. */
  forget(target = this.#latest?.target): void {
    if (target !== this.#latest?.target) return;
    this.#endLoan();
    this.#latest = undefined;
    this.#unrivalledFrames = 0;
  }

  resize(columns: number, rows: number): void {
    const { width, height } = this.#renderer.domElement;
    if (columns !== width || rows !== height) this.#renderer.setSize(columns, rows, false);
  }

  #lend(frame: Frame): void {
    const { target } = frame;
    this.resize(...pixelsFor(frame));
    this.#draw(frame);
    if (this.#isLent) return;
    this.#isLent = true;
    target.clearRect(0, 0, target.canvas.width, target.canvas.height);
    target.canvas.after(this.#renderer.domElement);
  }

  #endLoan(): void {
    this.#isLent = false;
    this.#renderer.domElement.remove();
  }

  #copy(frame: Frame): void {
    const { target, width, height } = frame;
    const source = this.#renderer.domElement;
    const [columns, rows] = pixelsFor(frame);
    this.#endLoan();
    this.#makeRoom(columns, rows);
    this.#draw(frame);
    if (target.canvas.width !== width) target.canvas.width = width;
    if (target.canvas.height !== height) target.canvas.height = height;
    target.globalCompositeOperation = 'copy';
    target.drawImage(source, 0, source.height - rows, columns, rows, 0, 0, width, height);
  }

  /** Resizing is slow, so views of different sizes take turns in a corner of the largest. */
  #makeRoom(columns: number, rows: number): void {
    const { width, height } = this.#renderer.domElement;
    const isOversized = width * height > 2 * columns * rows;
    this.#oversizedFrames = isOversized ? this.#oversizedFrames + 1 : 0;
    if (this.#oversizedFrames > OVERSIZED_FRAMES) this.resize(columns, rows);
    else this.resize(Math.max(columns, width), Math.max(rows, height));
  }

  #draw(frame: Frame): void {
    this.#renderer.setViewport(0, 0, ...pixelsFor(frame));
    this.#render(frame);
  }
}
