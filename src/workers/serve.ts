import type { TaskContext } from '../core/task.js';
import type { SharedLoad } from '../tables/store.js';
import { nodeModule } from '../util/node.js';
import {
  serializeError,
  type TaskRequest,
  type WorkerReply,
  type WorkerRequest,
} from './protocol.js';
import { createTaskContext } from './task-context.js';

type Tasks<Job> = Readonly<Record<string, (input: never, job: Job) => Promise<unknown>>>;

/** Runs inside a worker, and answers requests until the worker is terminated. */
export function serve<Job>(
  programs: Readonly<Record<string, Tasks<Job>>>,
  createJob: (context: TaskContext, tablesUrl: string | undefined, loadShared: SharedLoad) => Job,
): void {
  const port = (nodeModule('node:worker_threads')?.parentPort ?? self) as unknown as MessagePort;
  const running = new Map<number, AbortController>();
  const reply = (message: WorkerReply): void => port.postMessage(message);
  const wantedTables = new Map<string, (bytes: Uint8Array | undefined) => void>();

  /** The worker's side of `TableExchange`. */
  const loadShared: SharedLoad = async (key, load) => {
    const given = await new Promise<Uint8Array | undefined>((resolve) => {
      wantedTables.set(key, resolve);
      reply({ kind: 'want-table', key });
    });
    wantedTables.delete(key);
    if (given) return given;
    let bytes: Uint8Array | undefined;
    try {
      return (bytes = await load());
    } finally {
      reply({ kind: 'table', key, bytes });
    }
  };

  async function run({ id, program, task, input, tablesUrl }: TaskRequest): Promise<void> {
    const controller = new AbortController();
    // Each table that is loading listens, and Node would take more than ten for a leak.
    nodeModule('node:events')?.setMaxListeners(0, controller.signal);
    running.set(id, controller);
    const context = createTaskContext(controller.signal, (progress) =>
      reply({ kind: 'progress', id, progress }),
    );
    try {
      const job = createJob(context, tablesUrl, loadShared);
      const result = await programs[program][task](input as never, job);
      reply({ kind: 'result', id, result });
    } catch (error) {
      reply({ kind: 'failure', id, failure: serializeError(error) });
    } finally {
      running.delete(id);
    }
  }

  port.addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => {
    if (data.kind === 'run') void run(data);
    else if (data.kind === 'table') wantedTables.get(data.key)?.(data.bytes);
    else running.get(data.id)?.abort();
  });
}
