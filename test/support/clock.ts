import { onTestFinished } from 'vitest';

/** Until the test ends, `performance.now()` gives what `change` makes of the real time. */
export function changeClock(change) {
  const now = performance.now.bind(performance);
  performance.now = () => change(now());
  onTestFinished(() => void delete performance.now);
}

/**
 * For a search that gives up after some seconds, so that a busy machine cannot fail its test. The
 * search must run in the test's own thread, since a worker has its own clock.
 */
export const slowClock = () => changeClock((ms) => ms / 10);
