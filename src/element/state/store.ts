import { isAbort, type CubeError } from '../../core/errors.js';
import type { Camera } from '../../geometry/camera.js';
import { checkMoveLimits, workOf } from '../../notation/expand.js';
import type { Player, Source } from '../../player/player.js';
import type { Insertion } from '../../player/timeline.js';
import { PLAIN_CUBE } from '../../registry/puzzles.js';
import { Memo } from '../../util/memo.js';
import { errorDetail } from '../events.js';
import type { Change } from './change.js';
import { createPlayer } from './create-player.js';
import {
  afterDiscarding,
  afterRestoring,
  NO_HISTORY,
  type Actor,
  type RestorePoint,
} from './history.js';
import type { StateHost } from './host.js';
import { TIMELINE_INPUTS, wantsRandom, type Entry, type InputName, type Inputs } from './inputs.js';
import { Prerequisites, type PrerequisiteClient } from './prerequisites.js';
import { Searches } from './searches.js';
import { fitSettings, SettingsReader, type Settings } from './settings.js';
import { scrambleTextOf } from './spelling.js';
import { INITIAL_STATE, modeOf, type Current, type Mode, type State } from './state.js';
import { asCubeError, tryBuild, type BuildResult, type BuiltTimeline } from './timeline-builder.js';

/** The element as it will be once its newest inputs are applied. */
export interface Preview {
  readonly built: BuiltTimeline | undefined;
  /** `undefined` if a rebuild is about to replace it. */
  readonly player: Player | undefined;
  readonly settings: Settings;
  readonly error: CubeError | undefined;
}

/** The one owner of an element's state. Only commands are given the methods that change it. */
export class Store {
  readonly host: StateHost;
  readonly searches: Searches;
  readonly #prerequisites: Prerequisites;
  readonly #settings = new SettingsReader();
  #state = INITIAL_STATE;
  /** The inputs of the last attempt to build. */
  #applied: Inputs | undefined;
  #nextBuild = new Memo<BuildResult>();
  #reportedErrors: readonly CubeError[] = [];

  constructor(host: StateHost, drawScramble: PrerequisiteClient['drawScramble']) {
    this.host = host;
    this.searches = new Searches(() => host.requestUpdate());
    this.#prerequisites = new Prerequisites({
      drawScramble,
      update: () => this.update(),
      onArrived: (drawn) => {
        const { inputs } = this.#state;
        const arrived = drawn ? { ...inputs, scramble: { ...inputs.scramble, drawn } } : inputs;
        this.#adopt(arrived, tryBuild(arrived));
      },
      onFailed: (error) => this.#adopt(this.#state.inputs, { error: asCubeError(error) }),
    });
  }

  get state(): State {
    return this.#state;
  }

  get settings(): Settings {
    return this.#settingsFor(this.#state.current?.built);
  }

  get mode(): Mode {
    return modeOf(this.#state, this.settings);
  }

  get camera(): Camera {
    return this.#state.camera ?? this.settings.camera;
  }

  /** Settles when something that the inputs wait for does; `undefined` if there is nothing. */
  get pending(): Promise<void> | undefined {
    return this.#prerequisites.pending;
  }

  get hasNewInputs(): boolean {
    return TIMELINE_INPUTS.some((name) => this.#state.inputs[name] !== this.#applied?.[name]);
  }

  /** What getters read. It may build, but it changes nothing: events wait for `update`. */
  preview(): Preview {
    const { current, buildError, actionError } = this.#state;
    const next = this.hasNewInputs ? this.#tryNewInputs() : undefined;
    const built = next?.built ?? current?.built;
    const settings = this.#settingsFor(built);
    const isWaiting = next ? (next.needsKit ?? next.built?.needsScramble) : this.pending;
    const settingError = built && !isWaiting ? settings.errors.at(0) : undefined;
    const player = next?.built ? undefined : current?.player;
    const error = next?.built
      ? settingError
      : (next?.error ?? buildError ?? settingError ?? actionError);
    return { built, player, settings, error };
  }

  /** Applies the inputs that the page has set, and fires their events. */
  update(): void {
    if (this.hasNewInputs) {
      const result = this.#tryNewInputs();
      // The page has moved on, and a restore would overrule it.
      if (!result.error) this.patch({ history: NO_HISTORY });
      this.#adopt(this.#state.inputs, result);
    }
    this.#reportSettings();
  }

  /** Writes one input. One that the timeline is built from takes effect at the next `update`. */
  write(name: InputName, entry: Entry): void {
    const applied = this.#applied?.[name];
    const isReverted =
      TIMELINE_INPUTS.includes(name as never) && applied && Object.is(applied.value, entry.value);
    const asksToPaint = name === 'interaction' || name === 'paintColor';
    this.patch({
      inputs: { ...this.#state.inputs, [name]: isReverted ? applied : entry },
      ...(name === 'camera' && { camera: undefined }),
      ...(asksToPaint && { paintableSegments: this.#state.current?.built.timeline.segments }),
    });
  }

  patch(fields: Partial<State>): void {
    this.#state = { ...this.#state, ...fields };
    this.host.requestUpdate();
  }

  /** Writes inputs and rebuilds, even if they are as they were. What it discards can be restored. */
  commit(change: Change, by: Actor): void {
    const { current } = this.#state;
    const inputs = { ...this.#state.inputs, ...change.inputs };
    const result = tryBuild(inputs);
    if (result.built) {
      result.built.timeline.cursor = change.cursor ?? 0;
      this.#noteEdit(current && !change.isAddition ? this.#restorePoint(current, by) : undefined);
    }
    this.#adopt(inputs, result, change);
  }

  /** Puts moves after the cursor. If they jam or pass a limit, it throws and nothing has changed. */
  insert(current: Current, insertion: Insertion, by: Actor): void {
    const { timeline, scramble, setup } = current.built;
    if (setup.length > 0) {
      // Once the algorithm is edited, a saved file has its setup as part of the scramble.
      const before = scramble.moves.concat(setup);
      checkMoveLimits(before.length, workOf(timeline.model.syntax, before));
    }
    const isAtEnd = timeline.cursor === timeline.length;
    const discarded = isAtEnd ? undefined : this.#restorePoint(current, by);
    timeline.insert(insertion);
    this.#noteEdit(discarded);
  }

  /** Brings back the newest restore point, if there is one. */
  restore(current: Current, by: Actor): void {
    const { history, inputs } = this.#state;
    const point = history.points.at(-1);
    if (!point) return;
    const restored = { ...inputs };
    for (const name of TIMELINE_INPUTS) restored[name] = point.built.inputs[name];
    const isPagesOwn = [inputs, point].every(({ orientation }) => orientation.origin === 'page');
    if (!isPagesOwn) restored.orientation = point.orientation;
    this.patch({ history: afterRestoring(history, this.#restorePoint(current, by)) });
    this.#adopt(restored, { built: { ...point.built, warnings: [] } }, { isRestored: true });
  }

  /** Shows the failure of something that no script awaits. */
  report(error: unknown): void {
    if (isAbort(error)) return;
    const actionError = asCubeError(error);
    this.patch({ actionError });
    this.host.emit('cube-error', errorDetail(actionError));
  }

  #settingsFor(built: BuiltTimeline | undefined): Settings {
    return this.#settings.read(this.#state.inputs, built?.timeline.model ?? PLAIN_CUBE.model());
  }

  #tryNewInputs(): BuildResult {
    const { inputs } = this.#state;
    const entries = TIMELINE_INPUTS.map((name) => inputs[name]);
    return this.#nextBuild.get(entries, () => tryBuild(inputs));
  }

  #restorePoint({ built }: Current, discardedBy: Actor): RestorePoint {
    const { inputs, history } = this.#state;
    return {
      built: { ...built, timeline: built.timeline.clone() },
      orientation: inputs.orientation,
      discardedBy,
      isUntouched: history.isUntouched,
    };
  }

  #noteEdit(discarded: RestorePoint | undefined): void {
    const { history } = this.#state;
    this.patch({
      history: discarded ? afterDiscarding(history, discarded) : { ...history, isUntouched: false },
    });
  }

  /** `command` is left out when the inputs are the page's own. */
  #adopt(
    inputs: Inputs,
    result: BuildResult,
    command?: Pick<Change, 'source'> & { readonly isRestored?: boolean },
  ): void {
    const { built, error } = result;
    const previous = this.#state.current;
    const isNewPuzzle = built && built.timeline.model !== previous?.built.timeline.model;
    let written = isNewPuzzle ? fitSettings(inputs, built.timeline.model, !command) : inputs;
    if (built?.needsScramble && !wantsRandom(inputs.scramble)) {
      // It was drawn for another puzzle, so this one gets its own.
      written = { ...written, scramble: { value: 'random', origin: 'random' } };
    }
    this.#applied = written;
    this.#nextBuild = new Memo();
    this.patch({ inputs: written, ...(error && { buildError: error }) });
    this.#prerequisites.fetchFor(result);
    if (error) this.host.emit('cube-error', errorDetail(error));
    if (!built) return;

    const player = createPlayer(
      built,
      this.host,
      () => this.settings,
      (source) => this.#positionChanged(source),
    );
    this.patch({
      current: { built, player, isRestored: command?.isRestored ?? false },
      revision: this.#state.revision + (built.needsScramble ? 0 : 1),
      buildError: undefined,
      paintableSegments: undefined,
      ...(isNewPuzzle && { camera: undefined, paintCursor: undefined, paintFace: undefined }),
    });
    previous?.player.skipAnimation();
    previous?.player.pause();
    this.#reportSettings();
    const warnings = built.needsScramble ? [] : built.warnings;
    for (const warning of warnings) this.host.emit('cube-warning', warning);
    this.#positionChanged(command?.source ?? 'input');
    if (built.drawn && built.drawn !== previous?.built.drawn) {
      this.host.emit('cube-scramble', { moves: scrambleTextOf(built, this.settings.spelling) });
    }
  }

  /** A setting is judged against the puzzle that it is meant for, so that one must have loaded. */
  #reportSettings(): void {
    if (!this.#state.current || this.pending) return;
    const known = this.#reportedErrors;
    const errors = (this.#reportedErrors = this.settings.errors);
    for (const error of errors) {
      const isKnown = known.some(({ message }) => message === error.message);
      if (!isKnown) this.host.emit('cube-error', errorDetail(error));
    }
  }

  #positionChanged(source: Source): void {
    if (this.searches.running?.hasStarted) this.searches.abort();
    this.patch({ actionError: undefined });
    const position = this.#state.current?.built.timeline.position;
    if (position) this.host.emit('cube-change', { position, source });
  }
}

/** What the parts of the element may do with the store: read it. */
export type StoreView = Pick<
  Store,
  'state' | 'settings' | 'mode' | 'camera' | 'preview' | 'hasNewInputs'
> & {
  readonly searches: Pick<Searches, 'running'>;
};

export type Command = (store: Store) => void;
