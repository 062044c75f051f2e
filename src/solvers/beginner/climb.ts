/** Some turns that a person does in one go, and what they do to a state. */
export interface Step<State> {
  readonly turns: readonly number[];
  apply(state: State): State;
}

/** Something to be done a little at a time, such as placing four pieces. */
export interface Task<State> {
  readonly steps: readonly Step<State>[];
  /** How much is done, from 0 to `goal`. */
  progress(state: State): number;
  readonly goal: number;
}

interface Advance<State> {
  readonly state: State;
  readonly progress: number;
  readonly turns: readonly number[];
}

/** The most progress, in the fewest turns, that exactly `count` steps can add to `from`. */
function bestAdvance<State>(
  task: Task<State>,
  from: Advance<State>,
  count: number,
): Advance<State> {
  let best = from;
  const taken: Step<State>[] = [];
  function explore(state: State, depth: number): void {
    if (depth < count) {
      for (const step of task.steps) {
        taken[depth] = step;
        explore(step.apply(state), depth + 1);
      }
      return;
    }
    const progress = task.progress(state);
    if (progress <= from.progress || progress < best.progress) return;
    // Turns that cancel between steps are left in, so that a learner sees each algorithm whole.
    const turns = [...from.turns, ...taken.flatMap((step) => step.turns)];
    if (progress > best.progress || turns.length < best.turns.length) {
      best = { state, progress, turns };
    }
  }
  explore(from.state, 0);
  return best;
}

/** Finishes a task as a person would: always by the fewest steps that make any progress. */
export function climb<State>(task: Task<State>, state: State): readonly number[] {
  let reached: Advance<State> = { state, progress: task.progress(state), turns: [] };
  for (let count = 1; reached.progress < task.goal;) {
    const next = bestAdvance(task, reached, count);
    count = next === reached ? count + 1 : 1;
    reached = next;
  }
  return reached.turns;
}
