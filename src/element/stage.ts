import type { Shape } from '../geometry/shape.js';
import type { Player } from '../player/player.js';
import type { Scene } from '../render/scene.js';
import { Memo } from '../util/memo.js';
import { once } from '../util/once.js';
import { ColorProbe } from './colors.js';
import { requestFrame, type FrameClient } from './frames.js';
import { isOn } from './inputs.js';
import type { Needs } from './lazy.js';
import { Scenery } from './scenery.js';
import type { Display, Session } from './session.js';
import { Surface } from './surface.js';
import { Viewport } from './viewport.js';

/** Stands in for animation frames where there are none: off screen, and in hidden tabs. */
const UNSEEN_TICK_MS = 100;
const BOB_PERIOD_MS = 3600;
/** Beyond this, more pixels cost time and show nothing. */
const MOST_PIXEL_RATIO = 3;

const reducedMotion = once(() => matchMedia('(prefers-reduced-motion: reduce)'));

/** Keeps time for the player, and draws what is both changed and visible. Idle, it does nothing. */
export class Stage implements Display {
  readonly element = document.createElement('div');
  readonly scenery: Scenery;
  readonly #session: Session;
  readonly #surface: Surface;
  readonly #viewport: Viewport;
  readonly #probe = new ColorProbe(() => this.restyle());
  readonly #frameClient: FrameClient = {
    measure: () => {
      if (this.#session.player) this.#colorsOf(this.#session.player);
    },
    tick: () => this.#tick(true),
  };
  readonly #waiting: (() => void)[] = [];
  /** Reading colours can force a style pass, so frames reuse them until the page changes one. */
  #colors = new Memo<readonly string[]>();
  #isDirty = true;
  #timer: number | undefined;
  /** When the player last had time, while it is moving. */
  #lastTime: number | undefined;

  constructor(session: Session, needs: Needs) {
    this.#session = session;
    this.scenery = new Scenery(session);
    this.#surface = new Surface(needs, () => this.invalidate());
    this.#viewport = new Viewport(
      this.element,
      () => this.invalidate(),
      () => this.#draw(),
    );
    this.element.className = 'surface';
    this.element.append(this.#surface.svg, this.#surface.canvas, this.#probe.element);
  }

  get animates(): boolean {
    return (
      this.#viewport.isVisible !== false &&
      this.#session.settings.view === '3d' &&
      !reducedMotion().matches
    );
  }

  /** Each swatch's colour and then the body's, as the page has them this instant. */
  readColors(shape: Shape): readonly string[] {
    return this.#probe.read(shape);
  }

  /** What is showing, but for the bob's height. */
  sceneOf(player: Player): Scene {
    return this.scenery.sceneOf(
      player,
      this.readColors(player.timeline.model.shape),
      this.#levitates ? 0 : undefined,
    );
  }

  connect(): void {
    this.#viewport.watch();
    this.restyle();
  }

  disconnect(): void {
    this.#viewport.unwatch();
    this.#surface.release();
  }

  /** Called as the element updates. */
  update(hasNewInputs: boolean): void {
    const { player } = this.#session;
    if (player) this.#probe.fit(player.timeline.model.shape);
    if (hasNewInputs) this.invalidate();
  }

  restyle(): void {
    this.#colors = new Memo();
    this.invalidate();
  }

  invalidate(): void {
    this.#isDirty = true;
    this.#schedule();
  }

  /** Resolves after the next frame, or as soon as it is clear that nobody would see one. */
  drawn(): Promise<void> {
    if (!this.#isDirty || !this.#session.host.isConnected) return Promise.resolve();
    const drawn = new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.#schedule();
    return drawn;
  }

  get #isFlat(): boolean {
    return this.#session.settings.view !== '3d';
  }

  get #levitates(): boolean {
    return isOn(this.#session.host.levitate) && !this.#isFlat && !reducedMotion().matches;
  }

  #schedule(): void {
    const { player, host } = this.#session;
    const isMoving = player?.needsTime ?? false;
    const wantsFrame = this.#isDirty || isMoving || this.#levitates;
    this.#lastTime = isMoving ? (this.#lastTime ?? performance.now()) : undefined;
    if (wantsFrame && this.#viewport.isOnScreen) requestFrame(this.#frameClient);
    const owesDiagram = this.#isDirty && this.#isFlat && host.isConnected;
    if (isMoving || owesDiagram || this.#waiting.length > 0) {
      this.#timer ??= window.setTimeout(() => this.#tickWithoutFrame(), UNSEEN_TICK_MS);
    }
  }

  #tickWithoutFrame(): void {
    if (this.#viewport.isVisible === undefined) this.#viewport.measure();
    // If frames are only slow, drawing between them would make them slower.
    this.#tick(this.#isFlat || this.#waiting.length > 0);
  }

  #tick(mayDraw: boolean): void {
    const { player, host } = this.#session.sync();
    const { isVisible } = this.#viewport;
    if (player?.needsTime) this.#advance(player);
    // A diagram at rest is drawn wherever it is, so that a sheet of them is whole when printed.
    const isDiagram = this.#isFlat && host.isConnected && player?.paused !== false;
    const isWanted = isVisible === true || isDiagram;
    if (mayDraw && isWanted && (this.#isDirty || this.#levitates)) this.#draw();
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
    // Captions follow the picture, so the controls hear of it too.
    if (player.animation.position !== before) this.#session.refresh();
  }

  #colorsOf({ timeline: { model } }: Player): readonly string[] {
    return this.#colors.get([model], () => this.readColors(model.shape));
  }

  #draw(): void {
    const { player, settings } = this.#session;
    this.#isDirty = false;
    if (!player) return;
    const lift = this.#levitates
      ? Math.sin((2 * Math.PI * performance.now()) / BOB_PERIOD_MS)
      : undefined;
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const [width, height] = [this.#viewport.width, this.#viewport.height].map((side) =>
      Math.max(1, Math.round(side * ratio)),
    );
    const scene = this.scenery.sceneOf(player, this.#colorsOf(player), lift);
    const isMoving = scene.turn !== undefined || this.#levitates;
    this.#surface.draw(scene, settings.view, { width, height, isMoving });
  }
}
