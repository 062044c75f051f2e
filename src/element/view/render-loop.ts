import type { LitElement, ReactiveController } from 'lit';
import type { Player } from '../../player/player.js';
import { LazyModule } from '../../util/lazy.js';
import type { ModuleLoader } from '../module-loader.js';
import type { State } from '../state/state.js';
import type { StoreView } from '../state/store.js';
import { requestFrame, type FrameClient } from './frames.js';
import { prefersReducedMotion } from './motion.js';
import type { SceneBuilder } from './scene-builder.js';
import type { Surface } from './surface.js';
import { Viewport } from './viewport.js';
import { webGLModule } from './webgl-module.js';

const surfaceModule = new LazyModule('The picture', () => import('./surface.js'));

/** How long `ready` and `toBlob` wait for the 3D view's module, before the SVG picture will do. */
export const WEBGL_TIMEOUT_MS = 5000;
/** Stands in for animation frames where there are none: off screen, and in hidden tabs. */
const UNSEEN_TICK_MS = 100;

/** Keeps time for the player, and draws what is both changed and visible. Idle, it does nothing. */
export class RenderLoop implements ReactiveController {
  readonly element = document.createElement('div');
  readonly #host: LitElement;
  readonly #store: StoreView;
  readonly #modules: ModuleLoader;
  readonly #viewport: Viewport;
  readonly #frameClient: FrameClient = {
    measure: () => {
      if (this.#player) this.scenes?.probe.readCached(this.#player.timeline.model.shape);
    },
    tick: () => this.#tick(true),
  };
  readonly #waiting: (() => void)[] = [];
  #surface: Surface | undefined;
  #seenState: State | undefined;
  #isDirty = true;
  #timer: number | undefined;
  /** When the player was last advanced, while it is moving. */
  #lastTime: number | undefined;

  constructor(host: LitElement, store: StoreView, modules: ModuleLoader) {
    this.#host = host;
    this.#store = store;
    this.#modules = modules;
    this.#viewport = new Viewport(
      this.element,
      () => this.invalidate(),
      () => this.#draw(),
    );
    this.element.className = 'surface';
    host.addController(this);
  }

  /** Set once the code that draws has loaded, which the first update asks for. */
  get scenes(): SceneBuilder | undefined {
    return this.#surface?.scenes;
  }

  get animates(): boolean {
    return this.#viewport.isVisible !== false && !this.#isFlat && !prefersReducedMotion();
  }

  hostConnected(): void {
    this.#viewport.watch(this.#host.ownerDocument);
    this.scenes?.probe.forget();
    this.invalidate();
  }

  hostUpdate(): void {
    const module = this.#modules.get(surfaceModule);
    if (module) this.surfaceOf(module.Surface);
    if (this.#player) this.scenes?.probe.fit(this.#player.timeline.model.shape);
    if (this.#seenState !== this.#store.state) this.invalidate();
    this.#seenState = this.#store.state;
  }

  /** The element's one surface. A lazy module that has the class need not wait for an update. */
  surfaceOf(SurfaceClass: typeof Surface): Surface {
    return (this.#surface ??= new SurfaceClass(this.element, this.#store, this.#modules, () =>
      this.invalidate(),
    ));
  }

  /** Gives up what it holds for an element that has left the page. */
  release(): void {
    this.#viewport.unwatch();
    this.#surface?.release();
  }

  invalidate(): void {
    this.#isDirty = true;
    this.#schedule();
  }

  /** Resolves after the next frame, or as soon as it is clear that nobody would see one. */
  drawn(): Promise<void> {
    if (!this.#isDirty || !this.#host.isConnected) return Promise.resolve();
    const drawn = new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.#schedule();
    return drawn;
  }

  get #isFlat(): boolean {
    return this.#store.settings.view !== '3d';
  }

  get #player(): Player | undefined {
    return this.#store.state.current?.player;
  }

  #schedule(): void {
    const player = this.#player;
    const isMoving = player?.needsTime ?? false;
    const wantsFrame = this.#isDirty || isMoving || this.scenes?.levitates;
    this.#lastTime = isMoving ? (this.#lastTime ?? performance.now()) : undefined;
    const { isOnScreen, view } = this.#viewport;
    if (wantsFrame && isOnScreen) requestFrame(this.#frameClient, view);
    const needsDiagram = this.#isDirty && this.#isFlat && this.#host.isConnected;
    if (isMoving || needsDiagram || this.#waiting.length > 0) {
      this.#timer ??= window.setTimeout(() => this.#tickWithoutFrame(), UNSEEN_TICK_MS);
    }
  }

  #tickWithoutFrame(): void {
    if (this.#viewport.isVisible === undefined) this.#viewport.measure();
    // If frames are only slow, drawing between them would make them slower.
    this.#tick(this.#isFlat || this.#waiting.length > 0);
  }

  #tick(mayDraw: boolean): void {
    const player = this.#player;
    const { isVisible } = this.#viewport;
    if (player?.needsTime) this.#advance(player);
    // A diagram at rest is drawn wherever it is, so that a sheet of them is whole when printed.
    const isDiagram = this.#isFlat && this.#host.isConnected && player?.paused !== false;
    const isWanted = isVisible === true || isDiagram;
    if (mayDraw && isWanted && (this.#isDirty || this.scenes?.levitates)) this.#draw();
    if (isWanted || isVisible === false) for (const resolve of this.#waiting.splice(0)) resolve();
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#schedule();
  }

  #advance(player: Player): void {
    const now = performance.now();
    const elapsed = now - (this.#lastTime ?? now);
    this.#lastTime = now;
    this.#isDirty ||= this.animates;
    if (!this.animates && player.paused) player.skipAnimation();
    const before = player.animation.position;
    player.advance(elapsed);
    // Captions follow the picture, so the controls are updated too.
    if (player.animation.position === before) return;
    this.#isDirty = true;
    this.#host.requestUpdate();
  }

  #draw(): void {
    this.#isDirty = false;
    if (!this.#isFlat && this.#player) this.#modules.get(webGLModule, WEBGL_TIMEOUT_MS);
    this.#surface?.draw(this.#viewport);
  }
}
