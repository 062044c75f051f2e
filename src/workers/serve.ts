import type { Job } from '../core/job.js';
import type { TaskContext } from '../core/task.js';
import { nodeModule } from '../util/node.js';
import {
  serializeError,
  type Program,
  type TaskRequest,
  type WorkerReply,
  type WorkerRequest,
} from './protocol.js';
import { createTaskContext } from './task-context.js';

export type JobFactory = (context: TaskContext, tablesUrl: string | undefined) => Job;

/** Runs inside a worker, and answers requests until the worker is terminated. */
export function serve(programs: Readonly<Record<string, Program>>, createJob: JobFactory): void {
  const port = (nodeModule('node:worker_threads')?.parentPort ?? self) as unknown as MessagePort;
  const running = new Map<number, AbortController>();
  const reply = (message: WorkerReply): void => port.postMessage(message);

  async function run({ id, program, task, input, tablesUrl }: TaskRequest): Promise<void> {
    const controller = new AbortController();
    running.set(id, controller);
    const context = createTaskContext(controller.signal, (progress) =>
      reply({ kind: 'progress', id, progress }),
    );
    try {
      const result = await programs[program][task](input as never, createJob(context, tablesUrl));
      reply({ kind: 'result', id, result });
    } catch (error) {
      reply({ kind: 'failure', id, failure: serializeError(error) });
    } finally {
      running.delete(id);
    }
  }

  port.addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => {
    if (data.kind === 'run') void run(data);
    else running.get(data.id)?.abort();
  });
}
