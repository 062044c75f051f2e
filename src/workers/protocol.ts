import {
  abortError,
  CubeError,
  isAbort,
  messageOf,
  type ErrorCode,
  type ErrorDetails,
} from '../core/errors.js';
import type { Job } from '../core/job.js';
import type { Progress } from '../core/solution.js';

/** The tasks that one worker can run, by name. */
export type Program = Readonly<Record<string, (input: never, job: Job) => Promise<unknown>>>;

export type InputOf<Task extends Program[string]> = Parameters<Task>[0];
export type ResultOf<Task extends Program[string]> = Awaited<ReturnType<Task>>;

export interface TaskRequest {
  readonly kind: 'run';
  readonly id: number;
  readonly program: string;
  readonly task: string;
  readonly input: unknown;
  /** Absolute, because a worker started from a blob has no base. */
  readonly tablesUrl?: string;
}

/**
 * A table on its way through the calling thread. With no bytes it tells a worker to load the table
 * itself, or tells the calling thread that the worker could not.
 */
export interface TableMessage {
  readonly kind: 'table';
  readonly key: string;
  readonly bytes?: Uint8Array;
}

export type WorkerRequest =
  TaskRequest | TableMessage | { readonly kind: 'abort'; readonly id: number };

export type WorkerReply =
  | TableMessage
  | { readonly kind: 'want-table'; readonly key: string }
  | { readonly kind: 'progress'; readonly id: number; readonly progress: Progress }
  | { readonly kind: 'result'; readonly id: number; readonly result: unknown }
  | { readonly kind: 'failure'; readonly id: number; readonly failure: SerializedError };

/** An error as plain data: cloning would lose its class and its code. */
export interface SerializedError extends ErrorDetails {
  readonly code: ErrorCode | 'aborted';
  readonly message: string;
}

export function serializeError(error: unknown): SerializedError {
  const message = messageOf(error);
  if (error instanceof CubeError) {
    const { code, reason, stickers } = error;
    return reason ? { code, message, reason, stickers } : { code, message };
  }
  if (isAbort(error)) return { code: 'aborted', message };
  if (error instanceof RangeError && /allocat|memory/i.test(message)) {
    return { code: 'out-of-memory', message: `There is not enough memory: ${message}` };
  }
  return { code: 'worker', message: `The worker failed: ${message}` };
}

export function deserializeError({ code, message, ...details }: SerializedError): Error {
  return code === 'aborted' ? abortError() : new CubeError(code, message, details);
}
