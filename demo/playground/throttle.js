/**
 * Runs an async action at once, and then at most once in each interval. A call that comes during
 * a run gets a run of its own afterwards, so the last change is never missed.
 */
export function throttle(action, intervalMs) {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await action().catch(reportError);
      await new Promise((resolve) => setTimeout(resolve, intervalMs));
    }
    isRunning = false;
  };
}
