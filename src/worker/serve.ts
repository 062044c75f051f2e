import { createControl } from '../core/control.js';
import type { Control, Job } from '../core/job.js';
import { nodeModule } from '../core/node.js';
import { failureOf, type Reply, type Request, type TaskRequest } from './protocol.js';

/** The tasks that one worker can run, by name. */
export type Program = Readonly<Record<string, (input: never, job: Job) => Promise<unknown>>>;

export type JobFactory = (control: Control, tablesUrl: string | undefined) => Job;

/** Runs inside a worker, and answers requests until the worker is terminated. */
export function serve(programs: Readonly<Record<string, Program>>, createJob: JobFactory): void {
  const port = (nodeModule('node:worker_threads')?.parentPort ?? self) as unknown as MessagePort;
  const running = new Map<number, AbortController>();
  const reply = (message: Reply): void => port.postMessage(message);

  async function run({ id, program, task, input, tablesUrl }: TaskRequest): Promise<void> {
    const controller = new AbortController();
    running.set(id, controller);
    const control = createControl(controller.signal, (progress) =>
      reply({ kind: 'progress', id, progress }),
    );
    try {
      const result = await programs[program][task](input as never, createJob(control, tablesUrl));
      reply({ kind: 'result', id, result });
    } catch (error) {
      reply({ kind: 'failure', id, failure: failureOf(error) });
    } finally {
      running.delete(id);
    }
  }

  port.addEventListener('message', ({ data }: MessageEvent<Request>) => {
    if (data.kind === 'run') void run(data);
    else running.get(data.id)?.abort();
  });
}
