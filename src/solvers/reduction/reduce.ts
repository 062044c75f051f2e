/**
 * The order of the method's steps. Each inserts turns into the solution so far, and keeps what that
 * already solves.
 */

import type { TaskContext } from '../../core/task.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { seededRandom } from '../../util/random.js';
import { NO_TURN, playTurns, type AxisTurn } from './axis-turn.js';
import { initialCommutators, insertCommutators } from './centres.js';
import { centreOrbitsOf, wingOrbitsOf, type SolutionEnd } from './orbit.js';
import type { SearchSettings } from './settings.js';
import { insertCycles } from './three-cycles.js';
import { insertWingSlices } from './wings.js';

const TURNS_PER_CHECKPOINT = 2000;

/** The work on one cube, whose colours are named after the faces where they will end. */
export class Reduction {
  readonly #cube: Cube;
  readonly #wanted: Uint8Array | undefined;
  readonly #random = seededRandom('reduction');

  /** `wanted` has the centres' colours, for a pattern. */
  constructor(cube: Cube, wanted?: Uint8Array) {
    this.#cube = cube;
    this.#wanted = wanted;
  }

  /**
   * Completes a skeleton: turns that solve the corners and any middle edges. The result has one
   * `NO_TURN`, at a point where every corner and edge is solved.
   */
  async complete(
    skeleton: readonly AxisTurn[],
    settings: SearchSettings,
    context: TaskContext,
  ): Promise<AxisTurn[]> {
    const cornersAndEdges = await this.#solveWings(skeleton, settings, context);
    const end = await this.#after(cornersAndEdges, context);
    const initial = await initialCommutators(end, settings.centres, this.#random, context);
    return this.solveCentres([...cornersAndEdges, NO_TURN, ...initial], settings, context);
  }

  /** Completes turns that solve every corner and edge, and perhaps some or all centres. */
  async solveCentres(
    cornersAndEdges: readonly AxisTurn[],
    settings: SearchSettings,
    context: TaskContext,
  ): Promise<AxisTurn[]> {
    const end = await this.#after(cornersAndEdges, context);
    const turns = await insertCommutators(
      end,
      cornersAndEdges,
      settings.centres,
      this.#random,
      context,
    );
    const orbits = centreOrbitsOf(await this.#after(turns, context));
    return insertCycles(orbits, turns, settings.insertionWindow, context);
  }

  async #solveWings(
    skeleton: readonly AxisTurn[],
    settings: SearchSettings,
    context: TaskContext,
  ): Promise<AxisTurn[]> {
    let turns = skeleton;
    // One orbit's slices leave the others alone, so all can be read now.
    for (const orbit of wingOrbitsOf(await this.#after(skeleton, context))) {
      turns = await insertWingSlices(orbit, turns, settings.beamWidth, context);
    }
    const orbits = wingOrbitsOf(await this.#after(turns, context));
    return insertCycles(orbits, turns, settings.insertionWindow, context);
  }

  async #after(turns: readonly AxisTurn[], context: TaskContext): Promise<SolutionEnd> {
    let cube = this.#cube;
    for (let at = 0; at < turns.length; at += TURNS_PER_CHECKPOINT) {
      cube = playTurns(cube, turns.slice(at, at + TURNS_PER_CHECKPOINT));
      await context.checkpoint();
    }
    return { size: cube.size, stickers: cube.stickers, wanted: this.#wanted };
  }
}
