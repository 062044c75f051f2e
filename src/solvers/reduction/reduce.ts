/** The method itself. Each step inserts turns among the last one's, and spoils nothing of its work. */

import type { Control } from '../../core/job.js';
import type { Random } from '../../core/random.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { insertBatches, openingBatches } from './centres.js';
import { insertCycles } from './cycles.js';
import type { Effort } from './effort.js';
import { centreOrbitsOf, wingOrbitsOf } from './orbit.js';
import { NO_TURN, playTurns, type Turn } from './turn.js';
import { insertWingSlices } from './wings.js';

/** One cube to be solved, whose colours are named after the faces where they will end. */
export class Reduction {
  constructor(
    readonly cube: Cube,
    readonly random: Random,
  ) {}

  /**
   * A solution built on turns that solve the corners and any middle edges. It has one `NO_TURN`,
   * at a moment when every corner and edge is solved.
   */
  async complete(frame: readonly Turn[], effort: Effort, control: Control): Promise<Turn[]> {
    let turns = frame;
    // One orbit's slices leave the others alone, so all can be read now.
    for (const orbit of wingOrbitsOf(playTurns(this.cube, frame))) {
      turns = await insertWingSlices(orbit, turns, effort.beamWidth, control);
    }
    const wings = wingOrbitsOf(playTurns(this.cube, turns));
    const rim = await insertCycles(wings, turns, effort.reach, control);
    const end = playTurns(this.cube, rim);
    const opening = await openingBatches(end, effort.centres, this.random, control);
    return this.solveCentres([...rim, NO_TURN, ...opening], effort, control);
  }

  /** A solution built on turns that solve every corner and edge, and perhaps the centres too. */
  async solveCentres(rim: readonly Turn[], effort: Effort, control: Control): Promise<Turn[]> {
    const { cube, random } = this;
    const turns = await insertBatches(playTurns(cube, rim), rim, effort.centres, random, control);
    return insertCycles(centreOrbitsOf(playTurns(cube, turns)), turns, effort.reach, control);
  }
}
