import { LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import type { ScrambleOptions } from '../api/scramble.js';
import type { CubeError } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import type { Position } from '../core/puzzle.js';
import type { Solution } from '../core/solution.js';
import { writeAll } from '../notation/moves.js';
import type { Player } from '../player/player.js';
import type { SVGOptions } from '../render/svg/to-svg.js';
import { Memo } from '../util/memo.js';
import { once } from '../util/once.js';
import { filesChunk } from './files/chunk.js';
import type { DumpFormat } from './files/dump.js';
import type { BlobOptions } from './files/pictures.js';
import { CubeInputs } from './inputs.js';
import { Interior } from './interior.js';
import type { ElementSolveOptions } from './searches.js';
import type { Session } from './session.js';
import { styles } from './styles.js';

/**
 * Shows, turns, scrambles and solves a cube of any size, and the other WCA puzzles.
 *
 * @tag n-cube
 *
 * @fires {CustomEvent} cube-ready - A rebuild is applied, and drawn if it is visible.
 * @fires {CustomEvent} cube-move - A move was made: `{ move, index, isRotation, source }`.
 * @fires {CustomEvent} cube-change - The position changed: `{ position, source }`.
 * @fires {CustomEvent} cube-solved - A move has just solved the puzzle: `{ source }`.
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
 * @csspart select - Every menu.
 * @csspart scrubber - The slider along the timeline.
 * @csspart counter - The cursor and the number of moves.
 * @csspart status - Progress, and the current stage of a solution.
 * @csspart moves - The timeline's text.
 * @csspart move - A move in that text. The one last made is also `current`.
 * @csspart comment - A comment or label in that text.
 * @csspart palette - The colours to paint with. Each is a `swatch`.
 * @csspart size - The box for a cube's size.
 * @csspart text - The box for typing moves or a state.
 * @csspart file - The panel that saves, opens and takes typed text.
 */
export class NCube extends CubeInputs {
  static override styles: CSSResultGroup = styles;
  static override shadowRootOptions: ShadowRootInit = {
    ...LitElement.shadowRootOptions,
    delegatesFocus: true,
  };

  /** Made on first use, since a server may construct the element where there is no document. */
  readonly #interior = once(() => new Interior(this));
  readonly #movesText = new Memo<string>();
  #hasNewInputs = false;

  /** The immutable position at the cursor; `null` until some inputs have been good. */
  get position(): Position | null {
    return this.#player?.timeline.position ?? null;
  }

  /** Whether the position is solved, in any orientation. */
  get isSolved(): boolean {
    return this.position?.isSolved ?? false;
  }

  /** The timeline, expanded: one move for each step of the cursor, one space apart. */
  get moves(): string {
    const timeline = this.#player?.timeline;
    if (!timeline) return '';
    return this.#movesText.get([timeline.moves], () =>
      writeAll(timeline.model.syntax, timeline.moves),
    );
  }

  /** How many moves the timeline has. */
  get moveCount(): number {
    return this.#player?.timeline.moves.length ?? 0;
  }

  /** How many moves are done. Writing it seeks. */
  get cursor(): number {
    return this.#player?.timeline.cursor ?? 0;
  }

  set cursor(index: number) {
    this.#session.attempt(this.seek(index));
  }

  /** The scramble in effect. */
  get scrambleMoves(): string {
    return this.#session.current?.built.scrambleMoves() ?? '';
  }

  /** False while the timeline is playing. */
  get paused(): boolean {
    return this.#player?.paused ?? true;
  }

  /** Whether the cursor rests after the last move. */
  get ended(): boolean {
    return this.#player?.ended ?? false;
  }

  /** Whether a solve is under way. */
  get solving(): boolean {
    return this.#session.searches.isSolving;
  }

  /** The error that is showing, if any. */
  get error(): CubeError | null {
    return this.#session.error ?? null;
  }

  /** Resolves when the newest inputs are applied or have failed, and are drawn if visible. */
  get ready(): Promise<void> {
    return this.#interior().ready();
  }

  /** Resolves when playback stops for any reason. */
  get finished(): Promise<void> {
    return this.#session.withPlayer((player) => player.finished).catch(() => undefined);
  }

  /** Makes moves at once, and resolves when they have been shown or skipped. */
  move(moves: string, { animate }: { animate?: boolean } = {}): Promise<void> {
    return this.#session.move(moves, { source: 'script', animate });
  }

  /** Draws a new scramble, and resolves with it. */
  randomize(options?: ScrambleOptions): Promise<string> {
    return this.#session.searches.randomize(options);
  }

  /** Finds a solution, puts it on the timeline, and plays it unless `play` is false. */
  solve(options?: ElementSolveOptions): Promise<Solution> {
    return this.#session.searches.solve(options);
  }

  /** Makes a pending `solve()` reject with `AbortError`. */
  cancelSolve(): void {
    if (this.solving) this.#session.searches.abort();
  }

  /** Plays from the cursor, or from the start if the cursor is at the end. */
  play(): Promise<void> {
    return this.#session.withPlayer((player) => player.play());
  }

  /** Stops playback. */
  pause(): void {
    this.#session.withPlayer((player) => player.pause()).catch(() => undefined);
  }

  /** Turns one move back. */
  undo(): Promise<void> {
    return this.#session.withPlayer((player) => player.step(-1, { source: 'script' }));
  }

  /** Turns one move on. */
  redo(): Promise<void> {
    return this.#session.withPlayer((player) => player.step(1, { source: 'script' }));
  }

  /** Jumps to where `index` moves are done, or to the nearer end of the timeline. */
  seek(index: number): Promise<void> {
    const target = Math.trunc(index);
    if (Number.isNaN(target)) return Promise.reject(invalidOption('index', index, 'a number'));
    return this.#session.withPlayer((player) => player.seek(target));
  }

  /** Rebuilds from the inputs, dropping every move made since. */
  reset(): Promise<void> {
    this.#interior().session.rebuild();
    return this.#session.applied();
  }

  /** Writes the puzzle out as text. `json`, the default, keeps everything. */
  async dump(format?: DumpFormat): Promise<string> {
    const [snapshot, files] = await Promise.all([this.#session.snapshot(), filesChunk.load()]);
    return files.dump(snapshot, format);
  }

  /** Reads text in any format that `dump` writes, or any moves or state. */
  load(text: string): Promise<void> {
    return this.#session.load(async (present) => (await filesChunk.load()).planLoad(present, text));
  }

  /** A picture of the position, as SVG markup. Options override the element's own. */
  async toSVG(options?: SVGOptions): Promise<string> {
    return (await filesChunk.load()).toSVG(this.#interior(), options);
  }

  /** A picture of the position, by default a PNG. */
  async toBlob(options?: BlobOptions): Promise<Blob> {
    return (await filesChunk.load()).toBlob(this.#interior(), options);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#interior().stage.connect();
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back before this runs, and carries on.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#interior().session.suspend();
      this.#interior().stage.disconnect();
    });
  }

  /** @internal */
  protected override willUpdate(): void {
    if (Object.hasOwn(this, 'cursor')) {
      // It was set before the upgrade, and hides the accessor.
      const { cursor } = this;
      Reflect.deleteProperty(this, 'cursor');
      this.cursor = cursor;
    }
    this.#session.autostart();
    this.#interior().stage.update(this.#hasNewInputs);
    this.#hasNewInputs = false;
  }

  /** @internal */
  protected override render(): TemplateResult {
    return this.#interior().render();
  }

  /** @internal */
  protected override updated(): void {
    this.#interior().updated();
  }

  /** @internal */
  protected sizeInEffect(): number {
    return this.#player?.timeline.model.size ?? 3;
  }

  /** @internal */
  protected inputChanged(): void {
    this.#hasNewInputs = true;
    this.requestUpdate();
  }

  /** The session, with pending inputs applied. */
  get #session(): Session {
    return this.#interior().session.sync();
  }

  get #player(): Player | undefined {
    return this.#session.player;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'n-cube': NCube;
  }
}
