/** Greedy search over macros, which solves a stage as a person would: a little at a time. */

/** A sequence of turns that is applied as one unit, and its effect on a state. */
export interface Macro<State> {
  readonly turns: readonly number[];
  apply(state: State): State;
}

/** A goal with a measure of progress, such as the number of pieces placed. */
export interface Subgoal<State> {
  readonly macros: readonly Macro<State>[];
  /** How much is done, from 0 to `goal`. */
  progress(state: State): number;
  readonly goal: number;
}

interface PartialSolution<State> {
  readonly state: State;
  readonly progress: number;
  readonly turns: readonly number[];
}

/** The extension of `from` by exactly `count` macros with most progress, and then fewest turns. */
function bestExtension<State>(
  subgoal: Subgoal<State>,
  from: PartialSolution<State>,
  count: number,
): PartialSolution<State> {
  let best = from;
  const taken: Macro<State>[] = [];
  function explore(state: State, depth: number): void {
    if (depth < count) {
      for (const macro of subgoal.macros) {
        taken[depth] = macro;
        explore(macro.apply(state), depth + 1);
      }
      return;
    }
    const progress = subgoal.progress(state);
    if (progress <= from.progress || progress < best.progress) return;
    // Turns that cancel between steps are left in, so that a learner sees each algorithm whole.
    const turns = [...from.turns, ...taken.flatMap((macro) => macro.turns)];
    if (progress > best.progress || turns.length < best.turns.length) {
      best = { state, progress, turns };
    }
  }
  explore(from.state, 0);
  return best;
}

/** Reaches a subgoal by repeatedly taking the fewest macros that make any progress. */
export function solveGreedily<State>(subgoal: Subgoal<State>, state: State): readonly number[] {
  let reached: PartialSolution<State> = { state, progress: subgoal.progress(state), turns: [] };
  for (let count = 1; reached.progress < subgoal.goal;) {
    const next = bestExtension(subgoal, reached, count);
    count = next === reached ? count + 1 : 1;
    reached = next;
  }
  return reached.turns;
}
