import type { Shape } from '../../geometry/shape.js';
import { once } from '../../util/once.js';
import type { Scene } from '../scene.js';
import { Stage, type Viewer } from './stage.js';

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
const sharedStage = once(() => Stage.create());

class View implements WebGLView, Viewer {
  shape: Shape | undefined;

  constructor(
    readonly stage: Stage,
    readonly target: CanvasRenderingContext2D,
    readonly onRestored: () => void,
  ) {
    stage.admit(this);
  }

  draw(scene: Scene, width: number, height: number, isMoving = false): boolean {
    if (this.shape && this.shape !== scene.shape) this.stage.sweepSoon();
    this.shape = scene.shape;
    return this.stage.draw({ scene, target: this.target, width, height, isMoving });
  }

  dispose(): void {
    this.stage.dismiss(this);
  }
}

/** A view that draws on `canvas` through its 2D context, or `undefined` without WebGL2. */
export function createView(
  canvas: HTMLCanvasElement,
  onRestored: () => void,
): WebGLView | undefined {
  const shared = sharedStage();
  if (!shared) return undefined;
  const target = canvas.getContext('2d');
  return target ? new View(shared, target, onRestored) : undefined;
}

/** Frames that views draw in the course of `drawAll` appear at its end, for the price of one. */
export function drawBatched(drawAll: () => void): void {
  const shared = sharedStage();
  if (shared) shared.together(drawAll);
  else drawAll();
}
