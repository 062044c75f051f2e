import type { ScrambleOptions } from '../../api/scramble.js';
import { readSearchNumbers } from '../../api/search-numbers.js';
import type { SolveOptions } from '../../api/solve.js';
import { abortError, type CubeWarning } from '../../core/errors.js';
import { invalidOption } from '../../core/options.js';
import type { Solution } from '../../core/solution.js';
import type { Dialect, NotationOptions } from '../../core/syntax.js';
import { refuseNull } from '../../core/unknown-options.js';
import type { Camera } from '../../geometry/camera.js';
import { readAlgorithm, withMoveErrors, type Algorithm } from '../../notation/algorithm.js';
import type { MoveOptions, Source } from '../../player/player.js';
import type { Insertion } from '../../player/timeline.js';
import { loadKit, needsKitToRead } from '../../registry/puzzles.js';
import { readStrategyName } from '../../registry/strategies.js';
import { LazyModule } from '../../util/lazy.js';
import type { DumpFormat } from '../io/dump.js';
import type { LoadOptions } from '../io/load.js';
import type { Change } from './change.js';
import type { Actor } from './history.js';
import type { StateHost } from './host.js';
import { TIMELINE_INPUTS, type InputName, type Inputs, type Origin } from './inputs.js';
import type { SearchKind } from './searches.js';
import type { ElementSolveOptions } from './solving.js';
import type { Current } from './state.js';
import { Store, type Command, type StoreView } from './store.js';
import { asCubeError } from './timeline-builder.js';

const dumpModule = new LazyModule('Saving', () => import('../io/dump.js'));
const loadModule = new LazyModule('Opening', () => import('../io/load.js'));
const solvingModule = new LazyModule('The solver', () => import('./solving.js'));
const scramblingModule = new LazyModule('The scrambler', () => import('./scrambling.js'));

/** Everything that changes an element. Attributes, methods, buttons, keys and pointers share it. */
export class Commands {
  readonly #store: Store;
  /** A load or a switch of puzzle that has not taken effect yet. It never rejects. */
  #replacing: Promise<void> | undefined;
  /** Code that an earlier command is waiting for. It never rejects. */
  #loading: Promise<void> | undefined;
  /** The last of `autosolve` and `autoplay` that was acted on, and for which rebuild. */
  #autostarted: { readonly current: Current; readonly action: string | false } | undefined;

  constructor(host: StateHost) {
    this.#store = new Store(host, async (model, signal) =>
      (await scramblingModule.load()).drawScramble(this.#store, model, { signal }),
    );
  }

  get store(): StoreView {
    return this.#store;
  }

  /** Settles when something that commands must wait for does; `undefined` if there is nothing. */
  get pending(): Promise<void> | undefined {
    return this.#store.pending ?? this.#replacing ?? this.#loading;
  }

  /** Applies the inputs that the page has set, and fires their events. */
  update(): void {
    this.#store.update();
  }

  /** Applies the newest inputs, and waits for whatever they load. */
  applied(): Promise<void> {
    return this.#inTurn(() => undefined);
  }

  /** Acts at once if the inputs are applied, and otherwise in turn when they are. */
  withCurrent<T>(action: (current: Current) => T | Promise<T>): Promise<T> {
    return this.#inTurn(() => {
      // First, so that what a script asks for has the last word.
      this.autostart();
      const { current } = this.#store.state;
      if (current) return action(current);
      throw asCubeError(this.#store.preview().error);
    });
  }

  /** Shows the failure of something that a person started, since no script awaits it. */
  attempt(action: Promise<unknown>): void {
    this.dismissError();
    action.catch((error: unknown) => this.#store.report(error));
  }

  report(error: unknown): void {
    this.#store.report(error);
  }

  dismissError(): void {
    if (this.#store.state.actionError) this.#store.patch({ actionError: undefined });
  }

  /** Writing back the value that an input has changes nothing, not even where it came from. */
  set(name: InputName, value: unknown, origin: Origin = 'page'): void {
    const store = this.#store;
    const entry = store.state.inputs[name];
    if (Object.is(entry.value, value) && entry.origin !== 'fallback') return;
    store.write(name, { value, origin });
  }

  /** `undefined` goes back to the page's camera. */
  setCamera(camera: Camera | undefined): void {
    this.#store.patch({ camera });
  }

  /** Gives a command that is not one of this class's own, since it loads lazily. */
  run(command: Command): void {
    this.update();
    command(this.#store);
  }

  /** Reads the text in the page's dialect, unless it is a key's. */
  move(text: string, options: MoveOptions): Promise<void> {
    return this.withCurrent((current) => {
      const warnings: CubeWarning[] = [];
      const pagesDialect: NotationOptions = {
        notation: this.#store.state.inputs.notation.value as Dialect,
        onWarning: (warning) => warnings.push(warning),
      };
      const { id, syntax } = current.built.timeline.model;
      let algorithm: Algorithm;
      try {
        algorithm = readAlgorithm(syntax, text, options.source === 'keyboard' ? {} : pagesDialect);
      } catch (error) {
        if (!needsKitToRead(id, error, text)) throw error;
        return this.#holdFor(loadKit(id)).then(() => this.move(text, options));
      }
      for (const warning of warnings) this.#store.host.emit('cube-warning', warning);
      const insertion = { moves: algorithm.moves, algorithm };
      return withMoveErrors(algorithm, () => this.#makeMoves(current, insertion, options));
    });
  }

  /** Makes a move that has no text, such as a drag's. */
  turn(move: unknown, options: MoveOptions): Promise<void> {
    return this.withCurrent((current) => this.#makeMoves(current, { moves: [move] }, options));
  }

  step(count: number, source: Source): Promise<void> {
    return this.withCurrent(({ player }) => player.step(count, { source }));
  }

  async seek(index: number): Promise<void> {
    const target = Math.trunc(index);
    if (Number.isNaN(target)) throw invalidOption('index', index, 'a number');
    return this.withCurrent(({ player }) => player.seek(target));
  }

  /** With no argument, it toggles. */
  setPlaying(isPlaying?: boolean): Promise<void> {
    return this.withCurrent(({ player }) =>
      (isPlaying ?? player.paused) ? player.play() : player.pause(),
    );
  }

  reset(): Promise<void> {
    if (!this.#store.hasNewInputs) this.#store.commit({ inputs: {} }, 'script');
    return this.applied();
  }

  restore(by: Actor): Promise<void> {
    return this.withCurrent((current) => this.#store.restore(current, by));
  }

  /** A person's file has the moves as they wrote them. */
  async dump(format: DumpFormat | undefined, by: Actor): Promise<string> {
    const taken = this.withCurrent(({ built }) => ({
      built: { ...built, timeline: built.timeline.clone() },
      settings: this.#store.settings,
    }));
    const [{ built, settings }, { dump }] = await Promise.all([taken, dumpModule.load()]);
    return dump(built, settings, format, by);
  }

  load(text: string | Promise<string>, options: LoadOptions): Promise<void> {
    return this.replace(options.by, async (present) => {
      const [{ planLoad }, content] = await Promise.all([loadModule.load(), text]);
      const { state, settings } = this.#store;
      const timeline = state.current?.built.timeline;
      return planLoad(content, { ...options, present, timeline, spelling: settings.spelling });
    });
  }

  /** Takes effect in its turn: later commands wait for it, and later inputs or loads prevail. */
  replace(by: Actor, plan: (present: Inputs) => Promise<Change>): Promise<void> {
    const store = this.#store;
    store.update();
    const atCall = store.state.inputs;
    const done = plan(atCall).then(({ inputs, cursor }) => {
      if (this.#replacing !== replacing) throw abortError();
      this.#replacing = undefined;
      const present = store.state.inputs;
      const newer = TIMELINE_INPUTS.filter(
        (name) => !Object.is(atCall[name].value, present[name].value),
      );
      const kept = { ...inputs };
      for (const name of newer) kept[name] = present[name];
      store.commit({ inputs: kept, cursor: newer.length > 0 ? 0 : cursor }, by);
    });
    const replacing: Promise<void> = done.catch(() => {
      if (this.#replacing === replacing) this.#replacing = undefined;
      this.#store.host.requestUpdate();
    });
    this.#replacing = replacing;
    this.#store.host.requestUpdate();
    return done;
  }

  async solve(options: ElementSolveOptions, by: Actor): Promise<Solution> {
    refuseNull(options);
    const strategy = options.strategy == null ? null : readStrategyName(options.strategy);
    return this.#search('solve', options, async (current, signal) => {
      current.player.timeline.position.validate();
      current.player.pause();
      const { findSolution } = await solvingModule.load();
      return findSolution(this.#store, current, { ...options, strategy, signal }, by);
    });
  }

  async scramble(options: ScrambleOptions, by: Actor): Promise<string> {
    refuseNull(options);
    return this.#search('scramble', options, async (current, signal) => {
      current.player.pause();
      const { findScramble } = await scramblingModule.load();
      return findScramble(this.#store, current, { ...options, signal }, by);
    });
  }

  cancelSolve(): void {
    this.#store.update();
    if (this.#store.searches.running?.kind === 'solve') this.#store.searches.abort();
  }

  /** Obeys `autosolve` and `autoplay`, once for each rebuild. */
  autostart(): void {
    const { state, settings, searches } = this.#store;
    const { current } = state;
    if (!current || !this.#store.host.isConnected() || this.pending || state.buildError) return;
    const solves = settings.autosolve && settings.interaction !== 'paint';
    const action = solves ? 'solve' : settings.autoplay && 'play';
    const last = this.#autostarted;
    const isDone = last?.current === current ? last.action === action : current.isRestored;
    this.#autostarted = { current, action };
    if (isDone || searches.running) return;
    if (action === 'solve') this.attempt(this.solve({}, 'script'));
    else if (action === 'play') current.player.play();
  }

  /** The element has left the page. What started by itself starts again if it comes back. */
  suspend(): void {
    const { state, searches } = this.#store;
    const player = state.current?.player;
    if (searches.running?.kind === 'solve' || player?.paused === false) {
      this.#autostarted = undefined;
    }
    searches.abort();
    player?.pause();
    player?.skipAnimation();
  }

  async #inTurn<T>(action: () => T | Promise<T>): Promise<T> {
    this.update();
    while (this.pending) {
      await this.pending;
      this.update();
    }
    return action();
  }

  /** Makes later commands wait for this code too, so that they keep their order. */
  #holdFor(code: Promise<unknown>): Promise<unknown> {
    const release = (): void => {
      this.#loading = undefined;
      this.#store.host.requestUpdate();
    };
    this.#loading = code.then(release, release);
    return code;
  }

  #makeMoves(current: Current, insertion: Insertion, options: MoveOptions): Promise<void> {
    const { length } = insertion.moves;
    if (length === 0) return Promise.resolve();
    this.#store.insert(current, insertion, options.source === 'script' ? 'script' : 'person');
    return current.player.step(length, options);
  }

  async #search<Result>(
    kind: SearchKind,
    options: SolveOptions | ScrambleOptions,
    find: (current: Current, signal: AbortSignal) => Promise<() => Result>,
  ): Promise<Result> {
    this.update();
    // A bad option must not abort the search that is running.
    readSearchNumbers(options);
    return this.#store.searches.run(
      kind,
      options.signal,
      (start) => this.withCurrent((current) => find(current, start())),
      // An input set in this very task has not rebuilt yet, and must still abort.
      () => this.update(),
    );
  }
}
