import type { Scene } from '../../render/scene.js';
import type { View } from '../../render/view-options.js';
import type { WebGLView } from '../../render/webgl/index.js';
import { LazyModule } from '../../util/lazy.js';
import type { ModuleLoader } from '../module-loader.js';

const svgModule = new LazyModule('The SVG view', () => import('../../render/svg/dom.js'));
export const webGLModule = new LazyModule(
  'The 3D view',
  () => import('../../render/webgl/index.js'),
);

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
  readonly #modules: ModuleLoader;
  readonly #onRestored: () => void;
  /** `null` where there is no WebGL. */
  #view: WebGLView | null | undefined;
  #shown: Element | undefined;

  constructor(modules: ModuleLoader, onRestored: () => void) {
    this.#modules = modules;
    this.#onRestored = onRestored;
    this.#show(this.svg);
  }

  /** Draws with what has loaded so far. */
  draw(scene: Scene, view: View, frame: Frame): void {
    // The small module is asked for first, so that it arrives first.
    if (!webGLModule.value) this.#modules.get(svgModule);
    if (view !== '3d') this.release();
    const isDrawn = view === '3d' && this.#drawWithWebGL(scene, frame);
    if (!isDrawn) this.#modules.get(svgModule)?.drawSVG(this.svg, scene, view);
    this.#show(isDrawn ? this.canvas : this.svg);
  }

  release(): void {
    this.#view?.dispose();
    this.#view = undefined;
  }

  #drawWithWebGL(scene: Scene, { width, height, isMoving }: Frame): boolean {
    const webGL = this.#modules.get(webGLModule);
    if (webGL && this.#view === undefined) {
      this.#view = webGL.createView(this.canvas, this.#onRestored) ?? null;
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
