/** As much of a terminal's stream as a progress bar needs. */
export interface Output {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

const WIDTH = 30;
const CLEAR_LINE = '\r\x1b[K';
/** Without a terminal, progress is written as a new line at each step of this size. */
const LOG_STEP_PERCENT = 25;

/** One line of progress for one table. */
export class ProgressBar {
  readonly #output: Output;
  readonly #label: string;
  #shown = '';

  constructor(output: Output, label: string) {
    this.#output = output;
    this.#label = label;
  }

  show(activity: string, fraction: number): void {
    const { isTTY } = this.#output;
    const step = isTTY ? 1 : LOG_STEP_PERCENT;
    const percent = Math.floor((100 * fraction) / step) * step;
    const bar = '#'.repeat((WIDTH * percent) / 100).padEnd(WIDTH, '-');
    const line = `${this.#label} [${bar}] ${String(percent).padStart(3)}% ${activity}`;
    if (line !== this.#shown) this.#output.write(isTTY ? CLEAR_LINE + line : `${line}\n`);
    this.#shown = line;
  }

  finish(outcome: string): void {
    this.#output.write(`${this.#output.isTTY ? CLEAR_LINE : ''}${this.#label} ${outcome}\n`);
  }
}
