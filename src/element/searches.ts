import type { ScrambleOptions } from '../api/scramble.js';
import { readSearchNumbers } from '../api/search-numbers.js';
import type { SolveOptions } from '../api/solve.js';
import { abortError } from '../core/errors.js';
import type { Model } from '../core/puzzle.js';
import type { Progress, Solution } from '../core/solution.js';
import { readAlgorithm } from '../notation/algorithm.js';
import type { Player } from '../player/player.js';
import type { Insertion } from '../player/timeline.js';
import { readPuzzleId } from '../registry/puzzles.js';
import { readStrategyName } from '../registry/strategies.js';
import { untilAborted } from '../util/abort.js';
import { LazyModule } from '../util/lazy.js';
import { emit } from './events.js';
import { wantsRandom, type Build } from './recipe.js';
import type { Session } from './session.js';

export interface ElementSolveOptions extends SolveOptions {
  /** False leaves the cursor before the solution. */
  readonly play?: boolean;
}

interface Search {
  readonly kind: 'solve' | 'scramble';
  readonly controller: AbortController;
  /** Until the inputs that it waits for are applied, their changes do not abort it. */
  hasStarted: boolean;
}

/** An element's solves and scrambles. One runs at a time, and the newest wins. */
export class Searches {
  /** The latest news of the search that is running. */
  progress: Progress | undefined;
  readonly #session: Session;
  #running: Search | undefined;
  #series: { readonly seed?: unknown; drawn: number } = { drawn: 0 };
  #announced: string | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  get isSolving(): boolean {
    return this.#running?.kind === 'solve';
  }

  abort(): void {
    this.#running?.controller.abort();
    this.#finish(this.#running);
  }

  positionChanged(): void {
    if (this.#running?.hasStarted) this.abort();
  }

  async solve({ play = true, ...options }: ElementSolveOptions = {}): Promise<Solution> {
    const { host } = this.#session;
    const strategy = readStrategyName(options.strategy ?? host.solveStrategy);
    const { maxMemory } = readSearchNumbers({
      ...options,
      maxMemory: options.maxMemory ?? host.maxMemory,
    });
    return this.#run(
      'solve',
      options.signal,
      async (player, signal) => {
        const { position } = player.timeline;
        position.validate();
        player.pause();
        const { solve } = await new LazyModule(
          'The solver',
          () => import('../api/solve.js'),
        ).load();
        return solve(position, { ...this.#shared(options), strategy, maxMemory, signal });
      },
      (solution, player) => {
        if (solution.moves) player.timeline.insert(insertionOf(player.timeline.model, solution));
        this.#session.refresh();
        emit(host, 'cube-solution', { solution });
        if (play && solution.moves && player === this.#session.player) player.play();
      },
    );
  }

  async randomize(options: ScrambleOptions = {}): Promise<string> {
    const session = this.#session;
    const { index = options.seed == null ? undefined : 0 } = readSearchNumbers(options);
    const drawn = await this.#run(
      'scramble',
      options.signal,
      async (player, signal) => {
        player.pause();
        const { prepare } = await new LazyModule(
          'The scrambler',
          () => import('./rescramble.js'),
        ).load();
        const { model, inputsWith } = await prepare(session.host, options);
        const text = await this.drawScramble(model, {
          ...options,
          index: index ?? this.#nextInSeries(),
          signal,
        });
        return { text, model, inputs: inputsWith(text) };
      },
      ({ text, model, inputs }) => {
        session.builder.ownScramble = { text, drawnFor: model };
        this.#announced = undefined;
        session.rebuild(inputs);
      },
    );
    return drawn.text;
  }

  /** With the element's own seed, each `randomize()` takes the next scramble of its series. */
  #nextInSeries(): number {
    const { seed } = this.#session.host;
    if (this.#series.seed !== seed) this.#series = { seed, drawn: 0 };
    return ++this.#series.drawn;
  }

  async drawScramble({ id, size }: Model, options: ScrambleOptions): Promise<string> {
    const seed = options.seed ?? this.#session.host.seed;
    const { scramble } = await new LazyModule(
      'The scrambler',
      () => import('../api/scramble.js'),
    ).load();
    return scramble({ ...this.#shared(options), puzzle: readPuzzleId(id), size, seed });
  }

  /** Fires `cube-scramble` when a scramble that was drawn takes effect. */
  announceScramble({ scramble }: Build): void {
    const { host, builder } = this.#session;
    const own = builder.ownScramble;
    const isDrawn = wantsRandom(host) || (own?.drawnFor && own.text === scramble.text);
    const isNew = scramble.text !== this.#announced;
    this.#announced = scramble.text;
    if (isDrawn && isNew) emit(host, 'cube-scramble', { moves: scramble.text });
  }

  #shared<Options extends SolveOptions | ScrambleOptions>(options: Options): Options {
    const { host } = this.#session;
    const onProgress = (progress: Progress): void => {
      if (this.#running) this.progress = progress;
      host.requestUpdate();
      emit(host, 'cube-progress', progress);
      options.onProgress?.(progress);
    };
    return {
      ...options,
      tablesUrl: options.tablesUrl ?? host.tablesUrl,
      workerUrl: options.workerUrl ?? host.workerUrl,
      onProgress,
    };
  }

  async #run<Result>(
    kind: Search['kind'],
    outerSignal: AbortSignal | undefined,
    find: (player: Player, signal: AbortSignal) => Promise<Result>,
    commit: (result: Result, player: Player) => void,
  ): Promise<Result> {
    const session = this.#session.sync();
    this.abort();
    const search: Search = { kind, controller: new AbortController(), hasStarted: false };
    const signal = AbortSignal.any([
      search.controller.signal,
      ...(outerSignal ? [outerSignal] : []),
    ]);
    this.#running = search;
    session.host.requestUpdate();
    try {
      const finding = session.withPlayer(async (player) => {
        if (signal.aborted) throw abortError();
        search.hasStarted = true;
        return { player, result: await find(player, signal) };
      });
      const { player, result } = await untilAborted(finding, signal);
      // An input set in this very moment has not rebuilt yet, and must still abort.
      session.sync();
      if (signal.aborted) throw abortError();
      this.#finish(search);
      commit(result, player);
      return result;
    } finally {
      this.#finish(search);
    }
  }

  #finish(search: Search | undefined): void {
    if (!search || search !== this.#running) return;
    this.#running = this.progress = undefined;
    this.#session.host.requestUpdate();
  }
}

/** A solution as a reconstruction would be written: a line for each stage, with its name. */
function insertionOf({ syntax }: Model, solution: Solution): Insertion {
  const stages = solution.stages
    .filter(({ moves }) => moves !== '')
    .map((stage) => ({ ...stage, count: readAlgorithm(syntax, stage.moves).moves.length }));
  const lines = stages.map(({ moves, name }) => `${moves} // ${name}`);
  const algorithm = readAlgorithm(syntax, lines.length > 1 ? lines.join('\n') : solution.moves);
  return { moves: algorithm.moves, algorithm, stages };
}
