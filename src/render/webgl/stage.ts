import { WebGLRenderer } from 'three';
import type { Shape } from '../../geometry/shape.js';
import { Exhibit } from './exhibit.js';
import { Lens } from './lens.js';
import { Presenter, type Frame } from './presenter.js';

export interface Viewer {
  readonly target: CanvasRenderingContext2D;
  /** What it last drew. */
  readonly shape: Shape | undefined;
  onRestored(): void;
}

/** Long enough for an element that is only being moved to find its resources still there. */
const SWEEP_DELAY_MS = 1000;

/** The one WebGL context, and the GPU resources of every shape that some view is showing. */
export class Stage {
  readonly #context: WebGL2RenderingContext;
  readonly #renderer: WebGLRenderer;
  readonly #presenter: Presenter;
  readonly #lens = new Lens();
  readonly #viewers = new Set<Viewer>();
  readonly #exhibits = new Map<Shape, Exhibit>();
  /** Frames that wait for the end of `together`. */
  #batch: Frame[] | undefined;
  #isSweepDue = false;
  /** Also set when the driver refuses a shader. */
  #isLost = false;

  static create(): Stage | null {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = 1;
    const context = canvas.getContext('webgl2');
    return context && !context.isContextLost() ? new Stage(canvas, context) : null;
  }

  private constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#context = context;
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.sortObjects = false;
    this.#renderer.debug.onShaderError = (_, program) => {
      this.#isLost = true;
      console.warn(`n-cube cannot use WebGL here. ${context.getProgramInfoLog(program) ?? ''}`);
    };
    this.#presenter = new Presenter(this.#renderer, (frame) => this.#render(frame));
    canvas.addEventListener('webglcontextlost', () => {
      this.#isLost = true;
      this.#presenter.forget();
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
    this.#presenter.forget(viewer.target);
    this.sweepSoon();
  }

  /** Frees what no viewer shows any more. */
  sweepSoon(): void {
    if (this.#isSweepDue) return;
    this.#isSweepDue = true;
    setTimeout(() => {
      this.#isSweepDue = false;
      this.#keepOnly(new Set(Array.from(this.#viewers, ({ shape }) => shape)));
      if (this.#viewers.size === 0) this.#presenter.shrink();
    }, SWEEP_DELAY_MS);
  }

  draw(frame: Frame): boolean {
    if (frame.width > 0 && frame.height > 0 && this.#isUsable()) {
      if (this.#batch) this.#batch.push(frame);
      else this.#presenter.present([frame]);
    }
    return this.#isUsable();
  }

  together(drawAll: () => void): void {
    const batch: Frame[] = (this.#batch = []);
    try {
      drawAll();
    } finally {
      this.#batch = undefined;
    }
    if (batch.length === 0) return;
    this.#presenter.present(batch);
    // These views were told that they had been drawn.
    if (!this.#isUsable()) for (const viewer of this.#viewers) viewer.onRestored();
  }

  /** The context knows of a loss before the event comes, and of a restoration before three does. */
  #isUsable(): boolean {
    return !this.#isLost && !this.#context.isContextLost();
  }

  #render({ scene, width, height }: Frame): void {
    const exhibit = this.#exhibits.get(scene.shape) ?? new Exhibit(scene.shape, this.#renderer);
    this.#exhibits.set(scene.shape, exhibit);
    exhibit.update(scene);
    this.#lens.aim(scene, width / height);
    this.#renderer.render(exhibit.root, this.#lens);
  }

  #keepOnly(shapes: ReadonlySet<Shape | undefined>): void {
    for (const [shape, exhibit] of this.#exhibits) {
      if (shapes.has(shape)) continue;
      exhibit.dispose();
      this.#exhibits.delete(shape);
    }
  }
}
