/** The lazy part of solving. */

import { solve, type SolveOptions } from '../../api/solve.js';
import type { Model } from '../../core/puzzle.js';
import type { Solution, Stage } from '../../core/solution.js';
import type { MoveSyntax, Spelling } from '../../core/syntax.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import type { Insertion } from '../../player/timeline.js';
import { SOLVERS } from '../../registry/solvers.js';
import { strategyNamesFor } from '../../registry/strategies.js';
import type { Actor } from './history.js';
import { hostedBy } from './hosting.js';
import { respell } from './spelling.js';
import type { Current } from './state.js';
import type { Store } from './store.js';

export interface ElementSolveOptions extends SolveOptions {
  /** False leaves the cursor before the solution. */
  readonly play?: boolean;
}

export function inSpelling(syntax: MoveSyntax, solution: Solution, spelling: Spelling): Solution {
  if (spelling === 'sign') return solution;
  const respelled = <Part extends { moves: string }>(part: Part): Part => ({
    ...part,
    moves: respell(syntax, readAlgorithm(syntax, part.moves), spelling),
  });
  const alternatives = solution.alternatives?.map((each) => inSpelling(syntax, each, spelling));
  return {
    ...respelled(solution),
    stages: solution.stages.map(respelled),
    ...(alternatives && { alternatives }),
  };
}

export function insertionOf(syntax: MoveSyntax, stages: readonly Stage[]): Insertion {
  const parts = stages
    .map(({ moves, ...stage }) => ({ stage, moves: readAlgorithm(syntax, moves).moves }))
    .filter(({ moves }) => moves.length > 0);
  return {
    moves: parts.flatMap(({ moves }) => moves),
    stages: parts.map(({ stage, moves }) => ({ ...stage, count: moves.length })),
  };
}

/** Hands cannot follow the inner blocks that `auto` turns on a big cube. */
function strategyForHands<Name>(strategy: Name, model: Model): Name | 'phased' {
  return strategy === 'auto' && strategyNamesFor(model).includes('phased') ? 'phased' : strategy;
}

/** A strategy that teaches may have its own way to be done by hand. */
async function stagesToGuide({ strategy, stages }: Solution): Promise<readonly Stage[]> {
  const module = await Object.entries(SOLVERS)
    .find(([id]) => id === strategy)?.[1]
    .loadGuiding?.();
  return module?.withRotations(stages) ?? stages;
}

/** Resolves with the function that puts the solution on the timeline. */
export async function findSolution(
  store: Store,
  current: Current,
  { play, ...given }: ElementSolveOptions,
  by: Actor,
): Promise<() => Solution> {
  const { solveStrategy, maxMemory, spelling, interaction, controls } = store.settings;
  const { position, model } = current.player.timeline;
  const hasGuide = controls.includes('guide');
  const isPainted = current.built.inputs.state.origin === 'paint';
  const isForHands = by === 'person' && (hasGuide || isPainted);
  const strategy = given.strategy ?? solveStrategy;
  const { goal = store.settings.goal, target = store.settings.target } = given;
  const options = hostedBy(store, { ...given, goal, target });
  const found = await solve(position, {
    ...options,
    strategy: isForHands ? strategyForHands(strategy, model) : strategy,
    maxMemory: options.maxMemory ?? maxMemory,
    onProgress(progress) {
      const best = progress.best && inSpelling(model.syntax, progress.best, spelling);
      options.onProgress?.(best ? { ...progress, best } : progress);
    },
  });
  const solution = inSpelling(model.syntax, found, spelling);
  const hasMoves = solution.moves !== '';
  // Someone with a real cube in hand needs to step through the answer, not watch it.
  const isStepped =
    hasGuide || (by === 'person' && interaction === 'paint' && controls.includes('playback'));
  const stages = hasGuide ? await stagesToGuide(found) : found.stages;
  return () => {
    if (hasMoves) store.insert(current, insertionOf(model.syntax, stages), by);
    // The moves are named from the front, whichever side was painted last.
    if (isForHands) store.patch({ camera: undefined });
    store.host.emit('cube-solution', { solution });
    if ((play ?? !isStepped) && hasMoves && current === store.state.current) current.player.play();
    return solution;
  };
}
