import type { Shape } from '../../geometry/shape.js';
import { once } from '../../util/once.js';
import type { Scene } from '../scene.js';
import { SharedRenderer, type RenderedView } from './shared-renderer.js';

export interface WebGLView {
  /**
   * Draws at this size in whole device pixels, or returns false while the context is lost.
   * `isMoving` promises another frame soon. The picture may then be on a second canvas, put just
   * after the view's own, which the page's styles must lay over it.
   */
  draw(scene: Scene, width: number, height: number, isMoving?: boolean): boolean;
  dispose(): void;
}

/** Browsers allow a page about 16 contexts, so all views share one. `null` if there is none. */
const sharedRenderer = once(() => SharedRenderer.create());

class View implements WebGLView, RenderedView {
  shape: Shape | undefined;

  constructor(
    readonly renderer: SharedRenderer,
    readonly target: CanvasRenderingContext2D,
    readonly onRestored: () => void,
  ) {
    renderer.addView(this);
  }

  draw(scene: Scene, width: number, height: number, isMoving = false): boolean {
    if (this.shape && this.shape !== scene.shape) this.renderer.scheduleCleanup();
    this.shape = scene.shape;
    return this.renderer.draw({ scene, target: this.target, width, height, isMoving });
  }

  dispose(): void {
    this.renderer.removeView(this);
  }
}

/** A view that draws on `canvas` through its 2D context, or `undefined` without WebGL2. */
export function createView(
  canvas: HTMLCanvasElement,
  onRestored: () => void,
): WebGLView | undefined {
  const shared = sharedRenderer();
  if (!shared) return undefined;
  const target = canvas.getContext('2d');
  return target ? new View(shared, target, onRestored) : undefined;
}

/** Defers the frames that views draw during `drawAll` to its end, so that they share one copy. */
export function drawBatched(drawAll: () => void): void {
  const shared = sharedRenderer();
  if (shared) shared.batch(drawAll);
  else drawAll();
}
