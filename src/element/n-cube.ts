import { LitElement, type CSSResultGroup, type PropertyValues } from 'lit';
import type { ScrambleOptions } from '../api/scramble.js';
import type { CubeError } from '../core/errors.js';
import { readChoice } from '../core/options.js';
import type { Position } from '../core/puzzle.js';
import type { Solution } from '../core/solution.js';
import { warnOfUnknownOptions } from '../core/unknown-options.js';
import { writeAll } from '../notation/moves.js';
import type { Timeline } from '../player/timeline.js';
import type { SVGOptions } from '../render/svg/to-svg.js';
import type { ScanResult } from '../scan/types.js';
import { LazyModule } from '../util/lazy.js';
import { Memo } from '../util/memo.js';
import { once } from '../util/once.js';
import type { AnimationOptions } from './animation/index.js';
import { adoptStyles } from './adopt-styles.js';
import { emitterFor } from './events.js';
import type { DumpFormat } from './io/dump.js';
import type { BlobOptions } from './io/pictures.js';
import { CubeInputs } from './properties.js';
import { ShadowController } from './shadow-controller.js';
import { Commands } from './state/commands.js';
import type { InputName } from './state/inputs.js';
import type { ElementSolveOptions } from './state/solving.js';
import { scrambleTextOf } from './state/spelling.js';
import type { Preview } from './state/store.js';
import { styles } from './styles.js';

const scanModule = new LazyModule('The scanner', () => import('./scan/photos.js'));
const picturesModule = new LazyModule('Saving pictures', () => import('./io/pictures.js'));

/** Work must be savable later, when the network has gone or a release has replaced these modules. */
function preloadSaving(): void {
  void Promise.allSettled([import('./io/dump.js'), picturesModule.load()]);
}

/**
 * Shows, turns, scrambles and solves a cube of any size, and the other WCA puzzles.
 *
 * @tag n-cube
 *
 * @attr {string} name - In a form, the name under which the position's state text is submitted.
 *
 * @fires {CustomEvent} cube-ready - A rebuild is applied, and drawn if it is visible.
 * @fires {CustomEvent} cube-move - A move was made: `{ move, index, isRotation, source, offset, length }`.
 * @fires {CustomEvent} cube-change - The position changed: `{ position, source }`.
 * @fires {CustomEvent} cube-solved - A move has just solved the puzzle: `{ source }`.
 * @fires {CustomEvent} cube-goal - A move has just reached the `goal` or `target`: `{ source }`.
 * @fires {CustomEvent} cube-input - A sticker was painted: `{ state }`.
 * @fires {CustomEvent} cube-scramble - A random scramble took effect: `{ moves }`.
 * @fires {CustomEvent} cube-progress - News of a search: `{ phase, fraction, depth, best }`.
 * @fires {CustomEvent} cube-solution - A solution was found: `{ solution }`.
 * @fires {CustomEvent} cube-warning - Input may have been meant another way: `{ code, message }`.
 * @fires {CustomEvent} cube-error - An attribute or a control failed: `{ code, message }`.
 * @fires {Event} play - Playback started.
 * @fires {Event} pause - Playback stopped.
 * @fires {Event} ended - Playback reached the end.
 *
 * @cssprop --n-cube-u - The colour of the up face.
 * @cssprop --n-cube-r - The colour of the right face.
 * @cssprop --n-cube-f - The colour of the front face.
 * @cssprop --n-cube-d - The colour of the down face.
 * @cssprop --n-cube-l - The colour of the left face.
 * @cssprop --n-cube-b - The colour of the back face.
 * @cssprop --n-cube-body - The colour of the plastic.
 * @cssprop --n-cube-accent - The colour of focus rings, the scrubber and the current move.
 *
 * @csspart stage - The picture.
 * @csspart error - The error message.
 * @csspart controls - All of the controls.
 * @csspart button - Every button. Each also has a part of its own, such as `play` or `solve`.
 * @csspart restore - The button that brings back discarded work.
 * @csspart reset-view - The button that puts the camera back.
 * @csspart select - Every menu.
 * @csspart scrubber - The slider along the timeline.
 * @csspart counter - The cursor and the number of moves.
 * @csspart status - Progress, and the current stage of a solution.
 * @csspart moves - The timeline's text.
 * @csspart move - A move in that text. The one last made is also `current`.
 * @csspart comment - A comment or label in that text.
 * @csspart goal - The goal control. Each way that it lists is an `answer`.
 * @csspart palette - The colours to paint with. Each is a `swatch`.
 * @csspart load-anyway - The button that loads an unsolvable state over a solution.
 * @csspart size - The box for a cube's size.
 * @csspart text - The box for typing moves or a state.
 * @csspart file - The panel that saves, opens and takes typed text.
 * @csspart other-reading - The button that reads pasted text in another dialect.
 * @csspart keep-reading - The button that keeps pasted text as it was read.
 * @csspart save-gif - The button that saves the timeline as a GIF.
 * @csspart save-video - The button that saves the timeline as a video.
 * @csspart guide - The card that leads a person through a solution.
 * @csspart guide-heading - That card's heading.
 * @csspart guide-move - The move to make next.
 * @csspart guide-text - That move, in words.
 * @csspart face - The one face that is being painted.
 * @csspart sticker - A sticker of that face.
 * @csspart scan - The control that reads a cube from a camera or from photographs.
 */
export class NCube extends CubeInputs {
  static override styles: CSSResultGroup = styles;
  /** @internal */
  static formAssociated = true;
  static override shadowRootOptions: ShadowRootInit = {
    ...LitElement.shadowRootOptions,
    delegatesFocus: true,
  };

  readonly #commands: Commands = new Commands({
    emit: (type, detail) => {
      if (type === 'cube-change') this.#submitPosition();
      emitterFor(this)(type, detail);
    },
    emitPlayback: (type) => this.dispatchEvent(new Event(type)),
    requestUpdate: () => this.requestUpdate(),
    requestFrame: () => this.#shadow().renderLoop.invalidate(),
    animates: () => this.#shadow().renderLoop.animates,
    isConnected: () => this.isConnected,
  });
  /** Made on first use, since a server may construct the element where there is no document. */
  readonly #shadow = once(() => new ShadowController(this, this.#commands));
  readonly #movesText = new Memo<string>();
  /** Set once it has been in a form. */
  #internals: ElementInternals | undefined;

  constructor() {
    super();
    for (const [name, value] of this.earlyInputs) this.writeInput(name, value);
    this.addEventListener('cube-ready', preloadSaving);
  }

  /** The immutable position at the cursor; `null` until some inputs have been good. */
  get position(): Position | null {
    return this.#timeline?.position ?? null;
  }

  /** Whether the position is solved, in any orientation. */
  get isSolved(): boolean {
    return this.position?.isSolved ?? false;
  }

  /** The timeline, expanded: one move for each step of the cursor, one space apart. */
  get moves(): string {
    const { built, settings } = this.#preview;
    if (!built) return '';
    const { model, moves } = built.timeline;
    return this.#movesText.get([moves, settings.spelling], () =>
      writeAll(model.syntax, moves, settings.spelling),
    );
  }

  /** How many moves the timeline has. */
  get moveCount(): number {
    return this.#timeline?.length ?? 0;
  }

  /** How many moves are done. Writing it seeks. */
  get cursor(): number {
    return this.#timeline?.cursor ?? 0;
  }

  set cursor(index: number) {
    this.#commands.attempt(this.seek(index));
  }

  /** The scramble in effect. */
  get scrambleMoves(): string {
    const { built, settings } = this.#preview;
    return built ? scrambleTextOf(built, settings.spelling) : '';
  }

  /** False while the timeline is playing. */
  get paused(): boolean {
    return this.#preview.player?.paused ?? true;
  }

  /** Whether the cursor rests after the last move. */
  get ended(): boolean {
    return this.#preview.player?.ended ?? false;
  }

  /** Whether a solve is under way. */
  get solving(): boolean {
    const search = this.#commands.store.searches.running;
    return search?.kind === 'solve' && (!search.hasStarted || this.#preview.player !== undefined);
  }

  /** Whether `restore()` has something to bring back. */
  get canRestore(): boolean {
    return (
      this.#preview.player !== undefined && this.#commands.store.state.history.points.length > 0
    );
  }

  /** The error that is showing, if any. */
  get error(): CubeError | null {
    return this.#preview.error ?? null;
  }

  /** Resolves when the newest inputs are applied or have failed, and are drawn if visible. */
  get ready(): Promise<void> {
    return this.#shadow().ready();
  }

  /** Resolves when playback stops for any reason. */
  get finished(): Promise<void> {
    return this.#commands.withCurrent(({ player }) => player.finished).catch(() => undefined);
  }

  /**
   * Makes moves at once, and resolves when they have been shown or skipped. Those of a
   * `device`, such as a smart cube, are shown at the pace of a real hand.
   *
   * @example await cube.move("R U R'");
   */
  async move(
    moves: string,
    options: { animate?: boolean; source?: 'script' | 'device' } = {},
  ): Promise<void> {
    warnOfUnknownOptions(options, ['animate', 'source']);
    const source = readChoice('source', options.source, ['script', 'device'] as const);
    return this.#commands.move(moves, { source, animate: options.animate });
  }

  /**
   * Draws a new scramble, and resolves with it.
   *
   * @example const moves = await cube.randomize({ size: 4 });
   */
  randomize(options: ScrambleOptions = {}): Promise<string> {
    return this.#commands.scramble(options, 'script');
  }

  /**
   * Finds a solution, puts it on the timeline, and plays it unless `play` is false.
   *
   * @example const { moves } = await cube.solve({ strategy: 'beginner', play: false });
   */
  solve(options: ElementSolveOptions = {}): Promise<Solution> {
    return this.#commands.solve(options, 'script');
  }

  /** Makes a pending `solve()` reject with `AbortError`. */
  cancelSolve(): void {
    this.#commands.cancelSolve();
  }

  /** Plays from the cursor, or from the start if the cursor is at the end. */
  play(): Promise<void> {
    return this.#commands.setPlaying(true);
  }

  /** Stops playback. */
  pause(): void {
    this.#commands.setPlaying(false).catch(() => undefined);
  }

  /** Turns one move back. */
  undo(): Promise<void> {
    return this.#commands.step(-1, 'script');
  }

  /** Turns one move on. */
  redo(): Promise<void> {
    return this.#commands.step(1, 'script');
  }

  /** Jumps to where `index` moves are done, or to the nearer end of the timeline. */
  seek(index: number): Promise<void> {
    return this.#commands.seek(index);
  }

  /** Rebuilds from the inputs, dropping every move made since. */
  reset(): Promise<void> {
    return this.#commands.reset();
  }

  /**
   * Brings back what the last destructive action discarded: inputs, timeline, stages and cursor.
   *
   * @example if (cube.canRestore) await cube.restore();
   */
  restore(): Promise<void> {
    return this.#commands.restore('script');
  }

  /**
   * Writes the puzzle out as text. `json`, the default, keeps everything.
   *
   * @example localStorage.cube = await cube.dump();
   */
  dump(format?: DumpFormat): Promise<string> {
    return this.#commands.dump(format, 'script');
  }

  /**
   * Reads text in any format that `dump` writes, or any moves or state.
   *
   * @example await cube.load(localStorage.cube);
   */
  load(text: string): Promise<void> {
    return this.#commands.load(text, { by: 'script' });
  }

  /**
   * Reads a real cube from pictures of its six faces, in any order, and shows it as painted.
   *
   * @example const { state, doubtful } = await cube.scan(input.files);
   */
  async scan(images: Iterable<ImageBitmapSource>): Promise<ScanResult> {
    return (await scanModule.load()).scan(this.#commands, images);
  }

  /** A picture of the position, as SVG markup. Options override the element's own. */
  async toSVG(options?: SVGOptions): Promise<string> {
    return (await picturesModule.load()).toSVG(this.#commands, this.#shadow().renderLoop, options);
  }

  /** A picture of the position, by default a PNG. */
  async toBlob(options?: BlobOptions): Promise<Blob> {
    return (await picturesModule.load()).toBlob(this.#commands, this.#shadow().renderLoop, options);
  }

  /**
   * The whole timeline as an animation, by default a GIF. Playback carries on undisturbed.
   *
   * @example const video = await cube.toAnimation({ type: 'video/webm', width: 480 });
   */
  async toAnimation(options?: AnimationOptions): Promise<Blob> {
    return (await picturesModule.load()).toAnimation(
      this.#commands,
      this.#shadow().renderLoop,
      options,
    );
  }

  /** @internal */
  formAssociatedCallback(): void {
    this.#internals ??= this.attachInternals();
    this.#submitPosition();
  }

  /** @internal */
  formResetCallback(): void {
    this.#commands.attempt(this.reset());
  }

  /** @internal */
  override connectedCallback(): void {
    this.#shadow();
    super.connectedCallback();
    this.requestUpdate();
  }

  /** @internal Lit's own would adopt the styles once, and only for the document that loaded it. */
  protected override createRenderRoot(): ShadowRoot {
    const { elementStyles, shadowRootOptions } = this.constructor as typeof NCube;
    for (const style of elementStyles) adoptStyles(this, style);
    return this.shadowRoot ?? this.attachShadow(shadowRootOptions);
  }

  /** @internal */
  protected override willUpdate(): void {
    if (Object.hasOwn(this, 'cursor')) {
      // It was set before the upgrade, and hides the accessor.
      const { cursor } = this;
      Reflect.deleteProperty(this, 'cursor');
      this.cursor = cursor;
    }
    this.#commands.update();
    this.#commands.autostart();
  }

  /** @internal */
  protected override update(changed: PropertyValues): void {
    this.#shadow().render();
    super.update(changed);
  }

  /** @internal */
  protected readInput(name: InputName): unknown {
    const { value } = this.#commands.store.state.inputs[name];
    return value ?? (name === 'size' ? (this.#timeline?.model.size ?? 3) : value);
  }

  /** @internal */
  protected writeInput(name: InputName, value: unknown): void {
    this.#commands.set(name, value);
  }

  /** Outside a form nothing is written, since a big cube's text is long. */
  #submitPosition(): void {
    if (this.#internals?.form) this.#internals.setFormValue(this.position?.toString() ?? null);
  }

  get #preview(): Preview {
    const { store } = this.#commands;
    // Lit does not update an element that has never been on the page.
    if (store.hasNewInputs && !this.isConnected) queueMicrotask(() => this.#commands.update());
    return store.preview();
  }

  get #timeline(): Timeline | undefined {
    return this.#preview.built?.timeline;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'n-cube': NCube;
  }
}
