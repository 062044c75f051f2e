import { WebGLRenderer } from 'three';
import type { Shape } from '../../geometry/shape.js';
import { Presenter, type Frame } from './presenter.js';
import { PuzzleCamera } from './puzzle-camera.js';
import { PuzzleMeshes } from './puzzle-meshes.js';

/** What the renderer needs to know of a view. */
export interface RenderedView {
  readonly target: CanvasRenderingContext2D;
  /** What it last drew. */
  readonly shape: Shape | undefined;
  onRestored(): void;
}

/** Delays freeing resources, so that an element which is only moved in the DOM keeps them. */
const CLEANUP_DELAY_MS = 1000;

/** The one WebGL context, and the GPU resources of every shape that some view is showing. */
export class SharedRenderer {
  readonly #context: WebGL2RenderingContext;
  readonly #renderer: WebGLRenderer;
  readonly #presenter: Presenter;
  readonly #camera = new PuzzleCamera();
  readonly #views = new Set<RenderedView>();
  readonly #meshesByShape = new Map<Shape, PuzzleMeshes>();
  /** Frames that wait for the end of `batch`. */
  #pendingFrames: Frame[] | undefined;
  #isCleanupScheduled = false;
  /** The context is lost, or the driver has refused a shader. */
  #isLost = false;

  static create(): SharedRenderer | null {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = 1;
    const context = canvas.getContext('webgl2');
    return context && !context.isContextLost() ? new SharedRenderer(canvas, context) : null;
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
      this.#presenter.release();
      this.#disposeAllExcept(new Set());
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.#isLost = false;
      for (const view of this.#views) view.onRestored();
    });
  }

  addView(view: RenderedView): void {
    this.#views.add(view);
  }

  removeView(view: RenderedView): void {
    this.#views.delete(view);
    this.#presenter.release(view.target);
    this.scheduleCleanup();
  }

  /** Frees what no view shows any more. */
  scheduleCleanup(): void {
    if (this.#isCleanupScheduled) return;
    this.#isCleanupScheduled = true;
    setTimeout(() => {
      this.#isCleanupScheduled = false;
      this.#disposeAllExcept(new Set(Array.from(this.#views, ({ shape }) => shape)));
      if (this.#views.size === 0) this.#presenter.shrink();
    }, CLEANUP_DELAY_MS);
  }

  draw(frame: Frame): boolean {
    if (frame.width > 0 && frame.height > 0 && this.#isUsable()) {
      if (this.#pendingFrames) this.#pendingFrames.push(frame);
      else this.#presenter.present([frame]);
    }
    return this.#isUsable();
  }

  batch(drawAll: () => void): void {
    const frames: Frame[] = (this.#pendingFrames = []);
    try {
      drawAll();
    } finally {
      this.#pendingFrames = undefined;
    }
    if (frames.length === 0) return;
    this.#presenter.present(frames);
    // `draw` returned true to these views before the failure, so they must be asked to redraw.
    if (!this.#isUsable()) for (const view of this.#views) view.onRestored();
  }

  /** Both are checked: `isContextLost` turns true before the event, and false before three is ready. */
  #isUsable(): boolean {
    return !this.#isLost && !this.#context.isContextLost();
  }

  #render({ scene, width, height }: Frame): void {
    const meshes =
      this.#meshesByShape.get(scene.shape) ?? new PuzzleMeshes(scene.shape, this.#renderer);
    this.#meshesByShape.set(scene.shape, meshes);
    meshes.update(scene);
    this.#camera.update(scene, width / height);
    this.#renderer.render(meshes.root, this.#camera);
  }

  #disposeAllExcept(shapes: ReadonlySet<Shape | undefined>): void {
    for (const [shape, meshes] of this.#meshesByShape) {
      if (shapes.has(shape)) continue;
      meshes.dispose();
      this.#meshesByShape.delete(shape);
    }
  }
}
