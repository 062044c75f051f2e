import type { Model } from '../../core/puzzle.js';
import { loadKit } from '../../registry/puzzles.js';
import type { DrawnScramble } from './inputs.js';
import type { BuildResult } from './timeline-builder.js';

export interface PrerequisiteClient {
  drawScramble(model: Model, signal: AbortSignal): Promise<string>;
  /** Called first, since inputs that were set meanwhile may no longer need what has arrived. */
  update(): void;
  onArrived(drawn: DrawnScramble | undefined): void;
  onFailed(error: unknown): void;
}

interface Request {
  readonly key: string;
  readonly controller: AbortController;
  readonly settled: Promise<void>;
}

/** Fetches what the newest inputs lack: their puzzle's code, or a random scramble. */
export class Prerequisites {
  readonly #client: PrerequisiteClient;
  #request: Request | undefined;

  constructor(client: PrerequisiteClient) {
    this.#client = client;
  }

  /** Settles when the request does, and never rejects. `undefined` if nothing is lacking. */
  get pending(): Promise<void> | undefined {
    return this.#request?.settled;
  }

  /** A request for the same thing carries on, and any other is aborted. */
  fetchFor({ needsKit, built }: BuildResult): void {
    const model = built?.needsScramble ? built.timeline.model : undefined;
    const seed = built?.inputs.seed.value ?? undefined;
    const key = needsKit ?? (model && JSON.stringify([model.name, seed]));
    if (key === this.#request?.key) return;
    this.#request?.controller.abort();
    this.#request = undefined;
    if (key === undefined) return;

    const client = this.#client;
    const controller = new AbortController();
    const arrival = model
      ? client.drawScramble(model, controller.signal).then((moves) => ({ moves, model, seed }))
      : loadKit(key).then(() => undefined);
    const ifWanted = (finish: () => void): void => {
      client.update();
      if (controller.signal.aborted) return;
      this.#request = undefined;
      finish();
    };
    const settled = arrival.then(
      (drawn) => ifWanted(() => client.onArrived(drawn)),
      (error: unknown) => ifWanted(() => client.onFailed(error)),
    );
    this.#request = { key, controller, settled };
  }
}
