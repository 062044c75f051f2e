import type { TaskContext } from '../../core/task.js';

/** A computation that pauses every few milliseconds, so that its caller can stop it. */
export type Pausable<Result> = Generator<void, Result, void>;

export async function runToEnd<Result>(
  computation: Pausable<Result>,
  context: TaskContext,
): Promise<Result> {
  for (;;) {
    const step = computation.next();
    if (step.done) return step.value;
    await context.checkpoint();
  }
}

/** Cuts a computation short if the `deadline`, by `performance.now()`, comes first. */
export function* until<Result>(
  deadline: number,
  computation: Pausable<Result>,
): Pausable<Result | undefined> {
  while (performance.now() < deadline) {
    const step = computation.next();
    if (step.done) return step.value;
    yield;
  }
  return undefined;
}
