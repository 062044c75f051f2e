import { loadKit } from '../catalog/kits.js';
import { readPuzzleId } from '../catalog/puzzles.js';
import type { ScrambleOptions } from '../catalog/scramble.js';
import type { SolveOptions } from '../catalog/solve.js';
import { untilAborted } from '../core/abort.js';
import { loadChunk } from '../core/chunk.js';
import { abortError } from '../core/errors.js';
import type { Model } from '../core/puzzle.js';
import type { Progress, Solution } from '../core/solution.js';
import { readAlgorithm } from '../notation/algorithm.js';
import type { Player } from '../player/player.js';
import type { Insertion } from '../player/timeline.js';
import { emit } from './events.js';
import { wantsRandom, type Build, type Recipe } from './recipe.js';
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
  #scramblesDrawn = 0;
  #randomized: string | undefined;
  #announced: string | undefined;

  constructor(session: Session) {
    this.#session = session;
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

  solve({ play = true, ...options }: ElementSolveOptions = {}): Promise<Solution> {
    const { host } = this.#session;
    return this.#run(
      'solve',
      options.signal,
      async (player, signal) => {
        player.pause();
        const { position } = player.timeline;
        const { solve } = await loadChunk('The solver', () => import('../catalog/solve.js'));
        return solve(position, {
          ...this.#shared(options),
          strategy: options.strategy ?? host.solveStrategy,
          maxMemory: options.maxMemory ?? (host.maxMemory as number | undefined),
          signal,
        });
      },
      (solution, player) => {
        if (solution.moves) player.timeline.insert(insertionOf(player.timeline.model, solution));
        this.#session.refresh();
        emit(host, 'cube-solution', { solution });
        if (play && solution.moves && player === this.#session.player) player.play();
      },
    );
  }

  randomize(options: ScrambleOptions = {}): Promise<string> {
    const session = this.#session;
    let inputs: Partial<Recipe> = {};
    return this.#run(
      'scramble',
      options.signal,
      async (player, signal) => {
        player.pause();
        const shown = player.timeline.model;
        const id = readPuzzleId(options.puzzle ?? shown.id);
        const isSame = id === shown.id && (options.size ?? shown.size) === shown.size;
        const model = isSame ? shown : (await loadKit(id)).model(options.size ?? undefined);
        if (!isSame) inputs = { puzzle: id, requestedSize: model.size, state: null, alg: null };
        // With the element's own seed, each call takes the next scramble of that seed's series.
        const index = options.index ?? (options.seed == null ? ++this.#scramblesDrawn : 0);
        return this.drawScramble(model, { ...options, index, signal });
      },
      (scramble) => {
        session.builder.ownScramble = this.#randomized = scramble;
        this.#announced = undefined;
        session.rebuild({ ...inputs, scramble });
      },
    );
  }

  async drawScramble({ id, size }: Model, options: ScrambleOptions): Promise<string> {
    const seed = options.seed ?? this.#session.host.seed;
    const { scramble } = await loadChunk('The scrambler', () => import('../catalog/scramble.js'));
    return scramble({ ...this.#shared(options), puzzle: readPuzzleId(id), size, seed });
  }

  /** Fires `cube-scramble` when a scramble that was drawn takes effect. */
  announceScramble({ scramble }: Build): void {
    const { host } = this.#session;
    const isDrawn = wantsRandom(host) || scramble.text === this.#randomized;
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
