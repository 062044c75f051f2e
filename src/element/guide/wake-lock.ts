/* eslint-disable project/oldest-browsers -- It does nothing where the browser lacks it. */

/** Keeps the screen on while both of a person's hands are on their puzzle. */
export class WakeLock {
  #isWanted = false;
  #request: Promise<WakeLockSentinel | undefined> | undefined;

  set(isWanted: boolean): void {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    // The browser drops the lock whenever the tab is hidden.
    if (isWanted) document.addEventListener('visibilitychange', this.#renew);
    else document.removeEventListener('visibilitychange', this.#renew);
    this.#renew();
  }

  /** A refusal, as on a low battery, only means that the screen sleeps as usual. */
  readonly #renew = (): void => {
    const { wakeLock } = navigator as Partial<Navigator>;
    void this.#request?.then((sentinel) => sentinel?.release());
    this.#request =
      this.#isWanted && !document.hidden
        ? wakeLock?.request('screen').catch(() => undefined)
        : undefined;
  };
}
