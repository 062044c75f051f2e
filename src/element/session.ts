import { abortError, CubeError, isAbort, messageOf } from '../core/errors.js';
import type { Model } from '../core/puzzle.js';
import type { NotationOptions } from '../core/syntax.js';
import { withMoveErrors, readAlgorithm } from '../notation/algorithm.js';
import { Player, type MoveOptions, type PlayerListener, type Source } from '../player/player.js';
import { PLAIN_CUBE } from '../registry/puzzles.js';
import { Builder } from './builder.js';
import { emit, emitError } from './events.js';
import type { Snapshot } from './files/dump.js';
import type { LoadPlan } from './files/load.js';
import { isOn, type CubeInputs, type Interaction } from './inputs.js';
import { RECIPE_INPUTS, recipeOf, type Build, type Recipe } from './recipe.js';
import { Searches } from './searches.js';
import { SettingsReader, type Settings } from './settings.js';

/** What the session needs of the picture. */
export interface Display {
  readonly animates: boolean;
  invalidate(): void;
}

/** The one owner of an element's state. Methods, controls and gestures all ask it for changes. */
export class Session {
  readonly host: CubeInputs;
  readonly builder: Builder;
  readonly searches = new Searches(this);
  /** The last inputs that were good, and their player. */
  current: { readonly built: Build; readonly player: Player } | undefined;
  /** Text that `load()` wrote into `alg`, which unlike the page's own leaves the puzzle turnable. */
  loadedAlg: string | undefined;
  /** Counts finished rebuilds. */
  revision = 0;
  readonly #display: Display;
  readonly #settings = new SettingsReader();
  /** A `load()` that has not taken effect yet. It never rejects. */
  #loading: Promise<void> | undefined;
  #buildError: CubeError | undefined;
  #actionError: CubeError | undefined;
  #nextBuild: { readonly source: Source; readonly cursor: number } | undefined;
  /** Which of `autoplay` and `autosolve` have been acted on since the last rebuild. */
  #started: string | undefined;

  constructor(host: CubeInputs, display: Display) {
    this.host = host;
    this.#display = display;
    this.builder = new Builder({
      inputs: host,
      drawScramble: (model, signal) => this.searches.drawScramble(model, { signal }),
      onBuilt: (built, isFinal) => this.#adopt(built, isFinal),
      onFailed: (error) => {
        this.#buildError = asCubeError(error);
        this.#announce(this.#buildError);
      },
    });
  }

  get player(): Player | undefined {
    return this.current?.player;
  }

  get settings(): Settings {
    return this.#settings.values;
  }

  get error(): CubeError | undefined {
    return this.#buildError ?? this.#settings.error ?? this.#actionError;
  }

  get interaction(): Exclude<Interaction, 'auto'> {
    const { interaction } = this.settings;
    if (interaction !== 'auto') return interaction;
    return this.host.alg && this.host.alg !== this.loadedAlg ? 'orbit' : 'turn';
  }

  get notation(): NotationOptions {
    return {
      notation: this.host.notation,
      onWarning: (warning) => emit(this.host, 'cube-warning', warning),
    };
  }

  /** Applies inputs that have changed, as far as that needs no waiting. */
  sync(): this {
    this.builder.sync();
    this.#readSettings();
    return this;
  }

  /** Writes inputs on the user's behalf, and rebuilds even if they are as they were. */
  rebuild(inputs: Partial<CubeInputs> = {}, source: Source = 'input', cursor = 0): void {
    Object.assign(this.host, inputs);
    this.#nextBuild = { source, cursor };
    this.builder.sync(true);
    this.#nextBuild = undefined;
  }

  /** Settles when something that the newest inputs wait for does; `undefined` if nothing. */
  get pending(): Promise<unknown> | undefined {
    return this.sync().builder.loading ?? this.#loading;
  }

  async applied(): Promise<void> {
    while (this.pending) await this.pending;
  }

  /** Acts at once if the inputs are applied, and otherwise in turn when they are. */
  async withPlayer<T>(action: (player: Player, built: Build) => T | Promise<T>): Promise<T> {
    while (this.pending) await this.pending;
    // First, so that what a script asks for has the last word.
    this.autostart();
    if (this.current) return action(this.current.player, this.current.built);
    throw asCubeError(this.error);
  }

  snapshot(): Promise<Snapshot> {
    return this.withPlayer(({ timeline: { position, moves, cursor, segments } }, built) => {
      return { built, position, moves, cursor, segments, orientation: this.settings.orientation };
    });
  }

  /** Takes effect in its turn: later calls wait for it, and later inputs or loads prevail. */
  load(plan: (present: Recipe) => Promise<LoadPlan>): Promise<void> {
    const { host } = this;
    const atCall = recipeOf(host);
    const loaded = plan(atCall).then(({ inputs, cursor }) => {
      if (this.#loading !== loading) throw abortError();
      this.#loading = undefined;
      const isNewer = (name: string): boolean =>
        RECIPE_INPUTS.some((input) => input === name && !Object.is(atCall[input], host[input]));
      const kept = Object.entries(inputs).filter(([name]) => !isNewer(name));
      this.loadedAlg = inputs.alg ?? undefined;
      this.builder.ownScramble = inputs.scramble ? { text: inputs.scramble } : undefined;
      this.rebuild(Object.fromEntries(kept), 'input', RECIPE_INPUTS.some(isNewer) ? 0 : cursor);
    });
    const loading: Promise<void> = loaded.catch(() => {
      if (this.#loading === loading) this.#loading = undefined;
    });
    this.#loading = loading;
    return loaded;
  }

  move(text: string, options: MoveOptions, notation = this.notation): Promise<void> {
    return this.withPlayer((player) => {
      const algorithm = readAlgorithm(player.timeline.model.syntax, text, notation);
      return withMoveErrors(algorithm, () =>
        player.move({ moves: algorithm.moves, algorithm }, options),
      );
    });
  }

  /** Shows the failure of something that a person started, since no script awaits it. */
  attempt(action: Promise<unknown>): void {
    this.dismissError();
    action.catch((error: unknown) => this.report(error));
  }

  report(error: unknown): void {
    if (isAbort(error)) return;
    this.#actionError = asCubeError(error);
    this.#announce(this.#actionError);
  }

  dismissError(): void {
    if (this.#actionError) this.refresh();
    this.#actionError = undefined;
  }

  /** Something that shows has changed. */
  refresh(): void {
    this.host.requestUpdate();
    this.#display.invalidate();
  }

  /** Obeys `autosolve` and `autoplay`, once for each rebuild. */
  autostart(): void {
    const { host, player } = this;
    if (!player || !host.isConnected || this.pending || this.#buildError) return;
    const solves = isOn(host.autosolve) && this.interaction !== 'paint';
    const wanted = solves ? 'solve' : isOn(host.autoplay) ? 'play' : undefined;
    if (wanted === this.#started) return;
    this.#started = wanted;
    if (this.searches.isRunning) return;
    if (wanted === 'solve') this.attempt(this.searches.solve());
    else if (wanted === 'play') player.play();
  }

  /** The element has left the page. What started by itself starts again if it comes back. */
  suspend(): void {
    if (this.searches.isSolving || this.player?.paused === false) this.#started = undefined;
    this.searches.abort();
    this.player?.pause();
    this.player?.skipAnimation();
  }

  #readSettings(): void {
    const model = this.player?.timeline.model;
    // Settings are judged against the puzzle that they are meant for, so that one must be here.
    const isFinal = model !== undefined && !this.builder.loading;
    const errors = this.#settings.read(this.host, model ?? PLAIN_CUBE.model(), isFinal);
    for (const error of errors) this.#announce(error);
  }

  #announce(error: CubeError): void {
    this.refresh();
    emitError(this.host, error);
  }

  #adopt(built: Build, isFinal: boolean): void {
    const { host, player: previous } = this;
    const { source = 'input', cursor = 0 } = this.#nextBuild ?? {};
    this.#nextBuild = undefined;
    built.timeline.cursor = cursor;
    const listener = this.#listenerFor(built.timeline.model);
    const player = new Player(built.timeline, listener, () => ({
      rate: this.settings.playbackRate,
      loop: isOn(host.loop),
      animates: this.#display.animates,
    }));
    this.current = { built, player };
    this.#buildError = this.#started = undefined;
    if (isFinal) this.revision++;
    previous?.skipAnimation();
    previous?.pause();
    this.#readSettings();
    if (isFinal) for (const warning of built.warnings) emit(host, 'cube-warning', warning);
    listener.onChange(source);
    if (isFinal) this.searches.announceScramble(built);
  }

  #listenerFor({ syntax }: Model): PlayerListener {
    const { host } = this;
    return {
      onMove: (move, index, source) =>
        emit(host, 'cube-move', {
          move: syntax.write(move),
          index,
          isRotation: syntax.isRotation(move),
          source,
        }),
      onChange: (source) => {
        this.searches.positionChanged();
        this.#actionError = undefined;
        this.refresh();
        if (this.player) {
          emit(host, 'cube-change', { position: this.player.timeline.position, source });
        }
      },
      onSolved: (source) => emit(host, 'cube-solved', { source }),
      onPlayback: (type) => {
        host.requestUpdate();
        host.dispatchEvent(new Event(type));
      },
      onPicture: () => this.#display.invalidate(),
    };
  }
}

function asCubeError(error: unknown): CubeError {
  if (error instanceof CubeError) return error;
  return new CubeError('unsupported', messageOf(error), { cause: error });
}
