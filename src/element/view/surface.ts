import { drawSVG } from '../../render/svg/dom.js';
import type { Scene } from '../../render/scene.js';
import type { WebGLView } from '../../render/webgl/index.js';
import type { ModuleLoader } from '../module-loader.js';
import type { StoreView } from '../state/store.js';
import { annotationsModule } from './annotations-module.js';
import { SceneBuilder } from './scene-builder.js';
import type { Viewport } from './viewport.js';
import { webGLModule } from './webgl-module.js';

/** On a quick network the 3D view comes within this time, and an SVG before it would only flash. */
const PLACEHOLDER_DELAY_MS = 150;
const BOB_PERIOD_MS = 3600;
/** Beyond this, more pixels cost time and show nothing. */
const MOST_PIXEL_RATIO = 3;

/** Draws an element's scene: on a canvas, or as SVG for flat views and until WebGL can take over. */
export class Surface {
  readonly scenes: SceneBuilder;
  readonly #canvas = document.createElement('canvas');
  readonly #svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  readonly #store: StoreView;
  readonly #modules: ModuleLoader;
  readonly #onStale: () => void;
  /** `null` where there is no WebGL. */
  #view: WebGLView | null | undefined;
  #shown: Element | undefined;
  #isNew = true;

  /** `onStale` asks for another frame: the page's colours changed, or WebGL came back. */
  constructor(parent: Element, store: StoreView, modules: ModuleLoader, onStale: () => void) {
    this.#store = store;
    this.#modules = modules;
    this.#onStale = onStale;
    this.scenes = new SceneBuilder(store, onStale);
    this.#show(this.#svg);
    parent.append(this.#svg, this.#canvas, this.scenes.probe.element);
    setTimeout(() => {
      if (this.#expectsWebGL) onStale();
      this.#isNew = false;
    }, PLACEHOLDER_DELAY_MS);
  }

  draw(viewport: Viewport): void {
    const { state, settings } = this.#store;
    if (!state.current || this.#expectsWebGL) return;
    const lift = Math.sin((2 * Math.PI * performance.now()) / BOB_PERIOD_MS);
    const scene = this.scenes.sceneOf(state.current, { isFrame: true, lift });
    if (settings.view !== '3d') this.release();
    const isDrawn = settings.view === '3d' && this.#drawWithWebGL(scene, viewport);
    if (!isDrawn) drawSVG(this.#svg, scene, settings.view);
    this.#show(isDrawn ? this.#canvas : this.#svg);
    const annotations = scene.annotations
      ? this.#modules.get(annotationsModule)
      : annotationsModule.value;
    annotations?.drawAnnotations(this.#svg, scene, settings.view, isDrawn);
  }

  release(): void {
    this.#view?.dispose();
    this.#view = undefined;
  }

  get #expectsWebGL(): boolean {
    const isLoading = !webGLModule.value && this.#modules.pending !== undefined;
    return this.#isNew && isLoading && this.#store.settings.view === '3d';
  }

  #drawWithWebGL(scene: Scene, { width, height, view }: Viewport): boolean {
    if (webGLModule.value && this.#view === undefined) {
      this.#view = webGLModule.value.createView(this.#canvas, this.#onStale) ?? null;
    }
    const ratio = Math.min(view.devicePixelRatio, MOST_PIXEL_RATIO);
    const inPixels = (side: number): number => Math.max(1, Math.round(side * ratio));
    const isMoving = scene.turn !== undefined || this.scenes.levitates;
    return this.#view?.draw(scene, inPixels(width), inPixels(height), isMoving) ?? false;
  }

  #show(shown: Element): void {
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#canvas.toggleAttribute('hidden', shown !== this.#canvas);
    this.#svg.toggleAttribute('hidden', shown !== this.#svg);
    if (shown === this.#canvas) this.#svg.replaceChildren();
  }
}
