/** The method itself. Each step inserts turns among those so far, and undoes none of their work. */

import type { TaskContext } from '../../core/task.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { seededRandom } from '../../util/random.js';
import { insertBatches, openingBatches } from './centres.js';
import { insertCycles } from './cycles.js';
import type { Effort } from './effort.js';
import { centreOrbitsOf, wingOrbitsOf } from './orbit.js';
import { NO_TURN, playTurns, type AxisTurn } from './turn.js';
import { insertWingSlices } from './wings.js';

const TURNS_PER_CHECKPOINT = 2000;

/** The work on one cube, whose colours are named after the faces where they will end. */
export class Reduction {
  readonly #cube: Cube;
  readonly #random = seededRandom('reduction');

  constructor(cube: Cube) {
    this.#cube = cube;
  }

  /**
   * A solution built on turns that solve the corners and any middle edges. It has one `NO_TURN`,
   * at a moment when every corner and edge is solved.
   */
  async complete(
    frame: readonly AxisTurn[],
    effort: Effort,
    control: TaskContext,
  ): Promise<AxisTurn[]> {
    const rim = await this.#solveWings(frame, effort, control);
    const end = await this.#after(rim, control);
    const opening = await openingBatches(end, effort.centres, this.#random, control);
    return this.solveCentres([...rim, NO_TURN, ...opening], effort, control);
  }

  /** A solution built on turns that solve every corner and edge, and perhaps the centres too. */
  async solveCentres(
    rim: readonly AxisTurn[],
    effort: Effort,
    control: TaskContext,
  ): Promise<AxisTurn[]> {
    const end = await this.#after(rim, control);
    const turns = await insertBatches(end, rim, effort.centres, this.#random, control);
    const orbits = centreOrbitsOf(await this.#after(turns, control));
    return insertCycles(orbits, turns, effort.reach, control);
  }

  async #solveWings(
    frame: readonly AxisTurn[],
    effort: Effort,
    control: TaskContext,
  ): Promise<AxisTurn[]> {
    let turns = frame;
    // One orbit's slices leave the others alone, so all can be read now.
    for (const orbit of wingOrbitsOf(await this.#after(frame, control))) {
      turns = await insertWingSlices(orbit, turns, effort.beamWidth, control);
    }
    const orbits = wingOrbitsOf(await this.#after(turns, control));
    return insertCycles(orbits, turns, effort.reach, control);
  }

  async #after(turns: readonly AxisTurn[], control: TaskContext): Promise<Cube> {
    let cube = this.#cube;
    for (let at = 0; at < turns.length; at += TURNS_PER_CHECKPOINT) {
      cube = playTurns(cube, turns.slice(at, at + TURNS_PER_CHECKPOINT));
      await control.checkpoint();
    }
    return cube;
  }
}
