/** The chain of steps that turns a cube of one size into a 3x3, and the stage that each is part of. */

import type { Job } from '../../core/job.js';
import { F, R } from '../../puzzles/cube/faces.js';
import { captionOf, type Caption } from '../shared/stage.js';
import { runToEnd, type Pausable } from '../shared/pausable.js';
import { loadTables as load4x4Tables, type Tables as Tables4x4 } from '../three-phase/tables.js';
import type { Problem } from './beam/problem.js';
import { axisRotations, rotationOf } from './candidate.js';
import { messages } from './messages.js';
import { blockProblems } from './steps/centre-blocks.js';
import { onOrbit } from './steps/five-by-five.js';
import { fourEdges } from './steps/four-edges.js';
import { lastEdges } from './steps/last-edges.js';
import { middleWings } from './steps/middle-wings.js';
import { orientEdges } from './steps/orient-edges.js';
import { firstAxisPhase, otherAxesPhase, ringProblems, type RingPhase } from './steps/rings.js';
import { beamStep, type Step } from './steps/step.js';
import { loadTables, type Tables } from './tables.js';

/** Steps of one stage share the same caption object. */
export type Plan = readonly { readonly caption: Caption; readonly step: Step }[];

/** What is the same for every size. */
interface Phases {
  readonly firstAxis: RingPhase;
  readonly otherAxes: RingPhase;
  readonly orient: Problem;
  readonly fourEdges: Problem;
  readonly lastEdges: Problem;
}

/** Each kind of step's share of the effort: see `BeamOptions`. */
const EFFORT = {
  ring: { breadth: 1, intake: 0.25 },
  block: { breadth: 1, intake: 0.25 },
  orient: { breadth: 0.5, intake: 0.04 },
  fourEdges: { breadth: 1.25, intake: 0.04 },
  lastEdges: { breadth: 1.25, intake: 0.25 },
};

function stage(caption: Caption, steps: readonly Step[]): Plan {
  return steps.map((step) => ({ caption, step }));
}

const innerEdges = (orbit: number): Caption =>
  captionOf(messages, 'phased.inner-edges', { layer: orbit + 1 });

function* centreStages(size: number, phases: Phases): Pausable<Plan> {
  // Any axis may come first, and either of the others second.
  const rotations = [axisRotations(size), [rotationOf(size), rotationOf(size, R)]];
  const firstAxis = ringProblems(size, phases.firstAxis).map((problem, at) =>
    beamStep(problem, { ...EFFORT.ring, rotations: at === 0 ? rotations[0] : undefined }),
  );
  const otherAxes = ringProblems(size, phases.otherAxes).map((problem) =>
    beamStep(problem, EFFORT.ring),
  );
  const blocks: Step[] = [];
  for (let cut = 2; 2 * cut + 2 <= size; cut++) {
    const problems = yield* blockProblems(size, cut);
    blocks.push(
      ...problems.map((problem, at) =>
        beamStep(problem, { ...EFFORT.block, rotations: rotations.at(at) }),
      ),
    );
  }
  return [
    ...stage(captionOf(messages, 'phased.first-axis'), firstAxis),
    ...stage(captionOf(messages, 'phased.other-axes'), otherAxes),
    ...stage(captionOf(messages, 'phased.blocks'), blocks),
  ];
}

function edgeStages(size: number, orbit: number, phases: Phases): Plan {
  const eitherAxis = [rotationOf(size), rotationOf(size, F)];
  const [orient, four, last] = [
    beamStep(onOrbit(phases.orient, size, orbit), {
      ...EFFORT.orient,
      rotations: axisRotations(size),
    }),
    beamStep(onOrbit(phases.fourEdges, size, orbit), {
      ...EFFORT.fourEdges,
      rotations: eitherAxis,
    }),
    beamStep(onOrbit(phases.lastEdges, size, orbit), EFFORT.lastEdges),
  ];
  if (orbit > 1) return stage(innerEdges(orbit), [orient, four, last]);
  return [
    ...stage(captionOf(messages, 'phased.four-edges'), [orient, four]),
    ...stage(captionOf(messages, 'phased.last-edges'), [last]),
  ];
}

function* makePhases(tables: Tables): Pausable<Phases> {
  return {
    firstAxis: firstAxisPhase(tables.firstAxis),
    otherAxes: yield* otherAxesPhase(),
    orient: yield* orientEdges(tables.orient[0]),
    fourEdges: fourEdges(tables.fourEdges),
    lastEdges: lastEdges(tables.lastEdges),
  };
}

let phases: Phases | undefined;
let lastPlan: { readonly size: number; readonly plan: Plan } | undefined;

function* makePlan(size: number, tables: Tables, tables4x4: Tables4x4 | undefined): Pausable<Plan> {
  phases ??= yield* makePhases(tables);
  const plan = [...(yield* centreStages(size, phases))];
  if (tables4x4) plan.push(...stage(innerEdges(size / 2 - 1), [middleWings(size, tables4x4)]));
  for (let orbit = Math.ceil(size / 2) - 2; orbit >= 1; orbit--) {
    plan.push(...edgeStages(size, orbit, phases));
  }
  return plan;
}

export async function loadPlan(size: number, job: Job): Promise<Plan> {
  if (lastPlan?.size === size) return lastPlan.plan;
  const [tables, tables4x4] = await Promise.all([
    loadTables(job),
    size % 2 === 0 ? load4x4Tables(job) : undefined,
  ]);
  const plan = await runToEnd(makePlan(size, tables, tables4x4), job);
  lastPlan = { size, plan };
  return plan;
}
