import { WebGLRenderer } from 'three';
import type { Shape } from '../../core/shape.js';
import type { Scene } from '../scene.js';
import { Exhibit } from './exhibit.js';
import { Lens } from './lens.js';

export interface Viewer {
  /** What it last drew. */
  readonly shape: Shape | undefined;
  onRestored(): void;
}

/** Long enough for an element that is only being moved to find its resources still there. */
const SWEEP_DELAY_MS = 1000;
/** Every copy costs the whole buffer, so one that has been too large for this long is shrunk. */
const OVERSIZED_FRAMES = 30;
/** A larger picture is drawn at this size and stretched. */
const LONGEST_SIDE = 4096;

/** The one WebGL context, and the GPU resources of every shape that some view is showing. */
export class Stage {
  readonly #renderer: WebGLRenderer;
  readonly #lens = new Lens();
  readonly #viewers = new Set<Viewer>();
  readonly #exhibits = new Map<Shape, Exhibit>();
  #sweepTimer: ReturnType<typeof setTimeout> | undefined;
  #oversizedFrames = 0;
  #isLost = false;

  static create(): Stage | null {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = 1;
    const context = canvas.getContext('webgl2');
    return context && new Stage(canvas, context);
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    readonly context: WebGL2RenderingContext,
  ) {
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.sortObjects = false;
    canvas.addEventListener('webglcontextlost', () => {
      this.#isLost = true;
      this.#keepOnly(new Set());
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.#isLost = false;
      for (const viewer of this.#viewers) viewer.onRestored();
    });
  }

  admit(viewer: Viewer): void {
    this.#viewers.add(viewer);
  }

  dismiss(viewer: Viewer): void {
    this.#viewers.delete(viewer);
    this.sweepSoon();
  }

  /** Frees what no viewer shows any more. */
  sweepSoon(): void {
    this.#sweepTimer ??= setTimeout(() => {
      this.#sweepTimer = undefined;
      this.#keepOnly(new Set(Array.from(this.#viewers, ({ shape }) => shape)));
      if (this.#viewers.size === 0) this.#renderer.setSize(1, 1, false);
    }, SWEEP_DELAY_MS);
  }

  draw(scene: Scene, target: CanvasRenderingContext2D, width: number, height: number): boolean {
    if (this.#isLost || this.context.isContextLost()) return false;
    if (width < 1 || height < 1) return true;
    const reduction = Math.min(1, LONGEST_SIDE / Math.max(width, height));
    const [columns, rows] = [Math.ceil(width * reduction), Math.ceil(height * reduction)];
    this.#fitBuffer(columns, rows);

    const exhibit = this.#exhibitOf(scene);
    exhibit.update(scene);
    this.#lens.aim(scene, width / height);
    this.#renderer.setViewport(0, 0, columns, rows);
    this.#renderer.render(exhibit.root, this.#lens);

    if (target.canvas.width !== width) target.canvas.width = width;
    if (target.canvas.height !== height) target.canvas.height = height;
    target.globalCompositeOperation = 'copy';
    target.drawImage(this.canvas, 0, this.canvas.height - rows, columns, rows, 0, 0, width, height);
    return true;
  }

  /** Resizing is slow, so views of different sizes take turns in a corner of the largest. */
  #fitBuffer(columns: number, rows: number): void {
    const { width, height } = this.canvas;
    if (columns > width || rows > height) {
      this.#renderer.setSize(Math.max(columns, width), Math.max(rows, height), false);
    }
    const isOversized = width * height > 2 * columns * rows;
    this.#oversizedFrames = isOversized ? this.#oversizedFrames + 1 : 0;
    if (this.#oversizedFrames > OVERSIZED_FRAMES) this.#renderer.setSize(columns, rows, false);
  }

  #exhibitOf(scene: Scene): Exhibit {
    const exhibit = this.#exhibits.get(scene.shape) ?? new Exhibit(scene.shape, this.#renderer);
    this.#exhibits.set(scene.shape, exhibit);
    return exhibit;
  }

  #keepOnly(shapes: ReadonlySet<Shape | undefined>): void {
    for (const [shape, exhibit] of this.#exhibits) {
      if (shapes.has(shape)) continue;
      exhibit.dispose();
      this.#exhibits.delete(shape);
    }
  }
}
