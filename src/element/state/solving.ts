/** The lazy part of solving. */

import { solve, type SolveOptions } from '../../api/solve.js';
import type { Solution } from '../../core/solution.js';
import type { MoveSyntax, Spelling } from '../../core/syntax.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import type { Insertion } from '../../player/timeline.js';
import type { Actor } from './history.js';
import { hostedBy } from './hosting.js';
import { respell } from './spelling.js';
import type { Current } from './state.js';
import type { Store } from './store.js';

export interface ElementSolveOptions extends SolveOptions {
  /** False leaves the cursor before the solution. */
  readonly play?: boolean;
}

function inSpelling(syntax: MoveSyntax, solution: Solution, spelling: Spelling): Solution {
  if (spelling === 'sign') return solution;
  const respelled = <Part extends { moves: string }>(part: Part): Part => ({
    ...part,
    moves: respell(syntax, readAlgorithm(syntax, part.moves), spelling),
  });
  return { ...respelled(solution), stages: solution.stages.map(respelled) };
}

function insertionOf(syntax: MoveSyntax, solution: Solution): Insertion {
  const parts = solution.stages
    .map(({ moves, ...stage }) => ({ stage, moves: readAlgorithm(syntax, moves).moves }))
    .filter(({ moves }) => moves.length > 0);
  return {
    moves: parts.flatMap(({ moves }) => moves),
    stages: parts.map(({ stage, moves }) => ({ ...stage, count: moves.length })),
  };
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
  const options = hostedBy(store, given);
  const found = await solve(position, {
    ...options,
    strategy: options.strategy ?? solveStrategy,
    maxMemory: options.maxMemory ?? maxMemory,
    onProgress(progress) {
      const best = progress.best && inSpelling(model.syntax, progress.best, spelling);
      options.onProgress?.(best ? { ...progress, best } : progress);
    },
  });
  const solution = inSpelling(model.syntax, found, spelling);
  const hasMoves = solution.moves !== '';
  // Someone with a real cube in hand needs to step through the answer, not watch it.
  const isStepped = by === 'person' && interaction === 'paint' && controls.includes('playback');
  return () => {
    if (hasMoves) store.insert(current, insertionOf(model.syntax, found), by);
    store.host.emit('cube-solution', { solution });
    if ((play ?? !isStepped) && hasMoves && current === store.state.current) current.player.play();
    return solution;
  };
}
