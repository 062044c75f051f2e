import type { Scene } from '../render/scene.js';
import type { View } from '../render/view-options.js';
import type { WebGLView } from '../render/webgl/index.js';
import { Lazy, type Needs } from './lazy.js';

const svgChunk = new Lazy('The SVG view', () => import('../render/svg/dom.js'));
export const webGLChunk = new Lazy('The 3D view', () => import('../render/webgl/index.js'));

interface Frame {
  /** In device pixels. */
  readonly width: number;
  readonly height: number;
  /** Whether another will follow soon. */
  readonly isMoving: boolean;
}

/** Where a scene is drawn: a canvas, or an SVG for flat views and until WebGL can take over. */
export class Surface {
  readonly canvas = document.createElement('canvas');
  readonly svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  readonly #needs: Needs;
  readonly #onRestored: () => void;
  /** `null` where there is no WebGL. */
  #view: WebGLView | null | undefined;
  #shown: Element | undefined;

  constructor(needs: Needs, onRestored: () => void) {
    this.#needs = needs;
    this.#onRestored = onRestored;
    this.#show(this.svg);
  }

  /** Draws with what has loaded so far. */
  draw(scene: Scene, view: View, frame: Frame): void {
    // The small chunk is asked for first, so that it arrives first.
    if (!webGLChunk.value) this.#needs.get(svgChunk);
    if (view !== '3d') this.release();
    const isDrawn = view === '3d' && this.#drawWithWebGL(scene, frame);
    if (!isDrawn) this.#needs.get(svgChunk)?.drawSVG(this.svg, scene, view);
    this.#show(isDrawn ? this.canvas : this.svg);
  }

  release(): void {
    this.#view?.dispose();
    this.#view = undefined;
  }

  #drawWithWebGL(scene: Scene, { width, height, isMoving }: Frame): boolean {
    const chunk = this.#needs.get(webGLChunk);
    if (chunk && this.#view === undefined) {
      this.#view = chunk.createView(this.canvas, this.#onRestored) ?? null;
    }
    return this.#view?.draw(scene, width, height, isMoving) ?? false;
  }

  #show(shown: Element): void {
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.canvas.toggleAttribute('hidden', shown !== this.canvas);
    this.svg.toggleAttribute('hidden', shown !== this.svg);
    if (shown === this.canvas) this.svg.replaceChildren();
  }
}
