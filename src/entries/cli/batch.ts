/** Runs one task for each line of output: in parallel, in order, and with progress. */

import { CubeError, messageOf } from '../../core/errors.js';
import type { Progress } from '../../core/solution.js';
import { coreCount } from '../../workers/thread.js';
import { mapInOrder } from './in-order.js';
import { ProgressBar, type Output } from './progress-bar.js';
import { EXIT_CODES, type Streams } from './subcommand.js';

/** Tasks under way for each core. Spare ones keep the cores busy while a slow one is waited for. */
const TASKS_PER_CORE = 16;

const TABLE_ACTIVITIES = { download: 'loading tables', generate: 'generating tables' };

export interface BatchItem {
  /** For messages. */
  readonly place: string;
  /** How much of the batch is done with it, if that is known. */
  readonly fraction?: number;
}

/** What a task may pass on to the library. */
export interface TaskHooks {
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
  readonly warn: (message: string) => void;
}

interface Batch<Item> {
  readonly items: AsyncIterable<Item> | Iterable<Item>;
  readonly task: (item: Item, hooks: TaskHooks) => Promise<string>;
  /** Whether a person is typing the input, whom a progress bar would be in the way of. */
  readonly isTyped?: boolean;
}

async function writeLine(output: Output, text: string): Promise<void> {
  if (output.write(`${text}\n`) !== false) return;
  await new Promise<void>((resolve) => output.once?.('drain', resolve));
}

/** A task that fails gets a message and an empty line, so that the lines still pair up. */
export async function runBatch<Item extends BatchItem>(
  { items, task, isTyped }: Batch<Item>,
  { stdout, stderr }: Streams,
): Promise<number> {
  const bar = stderr.isTTY && !isTyped ? new ProgressBar(stderr, 'n-cube') : undefined;
  const running = new Set<AbortController>();
  let [done, failed] = [0, 0];

  function tell({ place }: Item, message: string): void {
    bar?.clear();
    stderr.write(`n-cube: ${place}: ${message}\n`);
  }

  function onProgress({ phase, fraction, depth }: Progress): void {
    if (phase !== 'search') bar?.show(TABLE_ACTIVITIES[phase], fraction);
    else if (depth !== undefined && running.size === 1) bar?.show(`more than ${depth} moves`);
  }

  async function work(item: Item): Promise<string> {
    const controller = new AbortController();
    const warn = (message: string): void => tell(item, `warning: ${message}`);
    running.add(controller);
    try {
      return await task(item, { signal: controller.signal, onProgress, warn });
    } finally {
      running.delete(controller);
    }
  }

  async function deliver(result: PromiseSettledResult<string>, item: Item): Promise<void> {
    if (result.status === 'rejected') {
      const error: unknown = result.reason;
      // An option that has fitted no line is the caller's mistake, and would fail every line.
      const isBadOption = error instanceof CubeError && error.code === 'invalid-option';
      if (isBadOption && done === failed) throw error;
      failed++;
      tell(item, messageOf(error));
    }
    if (stdout.isTTY) bar?.clear();
    await writeLine(stdout, result.status === 'fulfilled' ? result.value : '');
    done++;
    bar?.show(`${done} done`, item.fraction);
  }

  try {
    await mapInOrder(items, TASKS_PER_CORE * coreCount(), work, deliver);
  } finally {
    for (const controller of running) controller.abort();
    bar?.clear();
  }
  return failed > 0 ? EXIT_CODES.failed : EXIT_CODES.done;
}
