/** As much of a terminal's stream as the command needs. */
export interface Output {
  readonly isTTY?: boolean;
  /** False when it is full, until it emits `drain`. */
  write(text: string): unknown;
  once?(event: 'drain', listener: () => void): unknown;
}

const WIDTH = 30;
const CLEAR_LINE = '\r\x1b[K';
/** Without a terminal, progress is written as a new line at each step of this size. */
const LOG_STEP_PERCENT = 25;

function barFor(fraction: number, stepPercent: number): string {
  const percent = Math.floor((100 * fraction) / stepPercent) * stepPercent;
  const bar = '#'.repeat((WIDTH * percent) / 100).padEnd(WIDTH, '-');
  return `[${bar}] ${String(percent).padStart(3)}% `;
}

/** One line of progress. */
export class ProgressBar {
  readonly #output: Output;
  readonly #label: string;
  #shown = '';

  constructor(output: Output, label: string) {
    this.#output = output;
    this.#label = label;
  }

  /** Without a `fraction` there is no bar, only the activity. */
  show(activity: string, fraction?: number): void {
    const { isTTY } = this.#output;
    const bar = fraction === undefined ? '' : barFor(fraction, isTTY ? 1 : LOG_STEP_PERCENT);
    const line = `${this.#label} ${bar}${activity}`;
    if (line !== this.#shown) this.#output.write(isTTY ? CLEAR_LINE + line : `${line}\n`);
    this.#shown = line;
  }

  /** Takes it off a terminal, so that something else can be written. */
  clear(): void {
    if (this.#output.isTTY && this.#shown !== '') this.#output.write(CLEAR_LINE);
    this.#shown = '';
  }

  finish(outcome: string): void {
    this.clear();
    this.#output.write(`${this.#label} ${outcome}\n`);
  }
}
