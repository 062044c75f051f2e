/** What the goal control does to the element. */

import { solve, type SolveOptions } from '../../api/solve.js';
import type { Solution } from '../../core/solution.js';
import type { Commands } from '../state/commands.js';
import { hostedBy } from '../state/hosting.js';
import { inSpelling, insertionOf } from '../state/solving.js';
import type { Current } from '../state/state.js';
import type { Command } from '../state/store.js';

/** Searches as Solve does, with its progress and its aborts, but leaves the timeline alone. */
export function findAnswers(
  commands: Commands,
  { player }: Current,
  options: Pick<SolveOptions, 'hold' | 'count'>,
): Promise<Solution[]> {
  return new Promise((resolve) =>
    commands.run((store) => {
      player.pause();
      const find = async (start: () => AbortSignal): Promise<() => Solution[]> => {
        const { goal, target, maxMemory, solveStrategy: strategy } = store.settings;
        const all = hostedBy(store, {
          ...options,
          goal,
          target,
          strategy,
          maxMemory,
          signal: start(),
        });
        const { alternatives = [], ...best } = await solve(player.timeline.position, all);
        return () => [best, ...alternatives];
      };
      resolve(store.searches.run('solve', undefined, find, () => store.update()));
    }),
  );
}

/** Plays an answer from `cursor`. One that replaces another answer is no loss to offer to restore. */
export function playAnswer(current: Current, cursor: number, answer: Solution): Command {
  return (store) => {
    const { player } = current;
    const { syntax } = player.timeline.model;
    const by = player.timeline.cursor === cursor ? 'person' : 'script';
    player.pause();
    player.seek(cursor);
    store.insert(current, insertionOf(syntax, answer.stages), by);
    const solution = inSpelling(syntax, answer, store.settings.spelling);
    store.host.emit('cube-solution', { solution });
    if (current === store.state.current) player.play();
  };
}
