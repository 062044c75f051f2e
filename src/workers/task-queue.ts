/** Decides when each task may have a worker. It knows nothing of the workers themselves. */

/** Slots beyond the usual number, for a kind of task that has none running. */
export const SPARE_SLOTS = 2;
/** How long one kind keeps its place at the front. Changing kinds may mean starting a worker. */
export const TURN_MS = 1000;

export interface QueueOptions {
  /** Whether it may run for many seconds. Such tasks always leave one slot to the others. */
  readonly isLong?: boolean;
  readonly signal?: AbortSignal;
}

/** The tasks of one kind, which start in the order in which they came. */
interface Lane {
  readonly isLong: boolean;
  readonly waiting: Set<() => void>;
  running: number;
  turnEndsAt?: number;
}

/** A fair queue: a kind of task with few running goes first, and equals take turns. */
export class TaskQueue {
  usualSlots: number;
  /** In the order of their turns. */
  readonly #lanes = new Map<string, Lane>();
  #running = 0;
  #runningLong = 0;

  constructor(usualSlots: number) {
    this.usualSlots = usualSlots;
  }

  get allSlots(): number {
    return this.usualSlots + SPARE_SLOTS;
  }

  get running(): number {
    return this.#running;
  }

  /** Calls `work` once it has a slot. An abort takes it out of the queue, and it never settles. */
  run<T>(
    kind: string,
    { isLong = false, signal }: QueueOptions,
    work: () => Promise<T>,
  ): Promise<T> {
    const key = `${kind} ${String(isLong)}`;
    const lane = this.#lanes.get(key) ?? { isLong, waiting: new Set(), running: 0 };
    this.#lanes.set(key, lane);
    return new Promise((resolve) => {
      const start = (): void => {
        signal?.removeEventListener('abort', cancel);
        resolve(work().finally(() => this.#finish(key, lane)));
      };
      const cancel = (): void => {
        lane.waiting.delete(start);
        this.#dropIfEmpty(key, lane);
      };
      signal?.addEventListener('abort', cancel);
      lane.waiting.add(start);
      this.#startWaiting();
    });
  }

  #finish(key: string, lane: Lane): void {
    this.#count(lane, -1);
    // A turn is timed from its first result, since the first task also starts the worker.
    lane.turnEndsAt ??= performance.now() + TURN_MS;
    if (performance.now() >= lane.turnEndsAt) {
      lane.turnEndsAt = undefined;
      this.#lanes.delete(key);
      this.#lanes.set(key, lane);
    }
    this.#dropIfEmpty(key, lane);
    this.#startWaiting();
  }

  #count(lane: Lane, change: number): void {
    lane.running += change;
    this.#running += change;
    if (lane.isLong) this.#runningLong += change;
  }

  #dropIfEmpty(key: string, lane: Lane): void {
    if (lane.running === 0 && lane.waiting.size === 0) this.#lanes.delete(key);
  }

  #startWaiting(): void {
    for (let lane = this.#nextLane(); lane; lane = this.#nextLane()) {
      const [start] = lane.waiting;
      lane.waiting.delete(start);
      this.#count(lane, 1);
      start();
    }
  }

  #nextLane(): Lane | undefined {
    const ready = [...this.#lanes.values()].filter((lane) => this.#canStart(lane));
    return ready.sort((a, b) => a.running - b.running).at(0);
  }

  #canStart({ waiting, running, isLong }: Lane): boolean {
    const { allSlots } = this;
    if (waiting.size === 0 || (isLong && this.#runningLong >= allSlots - 1)) return false;
    return this.#running < (running > 0 ? this.usualSlots : allSlots);
  }
}
