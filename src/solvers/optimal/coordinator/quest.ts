/** Drives one solve: from the starter table to a tier, and from one depth to the next. */

import type { Dispatcher, SolveRequest } from '../../../core/coordinator.js';
import { CubeError, isAbort, type ErrorCode } from '../../../core/errors.js';
import type { Progress } from '../../../core/solution.js';
import type { Cube } from '../../../puzzles/cube/cube.js';
import { cubiesOf, type Cubies } from '../../../puzzles/cube/cubies.js';
import { writeTurns } from '../../shared/face-turns.js';
import { standingPlan, withCrew, type Client } from './crew.js';
import type { Member } from './member.js';
import { plansFor, STARTER_PLAN, type Plan } from './plans.js';
import { shortestSolution, type Proof } from './proof.js';
import { prefixLength, Sweep } from './sweep.js';

/** The starter table gets this far in a moment. */
const STARTER_DEPTH = 14;
/** The smallest tier gets this far sooner than a larger one can be had. */
const BRIEF_DEPTH = 16;
const BRIEF_MS = 30_000;
/** Before a tier is chosen, so that an easy position shows itself to be one. */
const FIRST_SHORTENING_MS = 400;
/** Of the time that the last depth took. The next takes 13 times as long. */
const SHORTENING_SHARE = 0.3;

/** Another plan may get round these. */
const SETBACKS: readonly ErrorCode[] = ['tables', 'out-of-memory', 'worker'];

export class Quest {
  readonly #cube: Cube;
  readonly #cubies: Cubies;
  readonly #request: SolveRequest;
  readonly #proof: Proof;
  readonly #client: Client;
  readonly #dispatcher: Dispatcher;
  #lastSweep: Sweep | undefined;

  constructor(
    cube: Cube,
    request: SolveRequest,
    proof: Proof,
    client: Client,
    dispatcher: Dispatcher,
  ) {
    this.#cube = cube;
    this.#cubies = cubiesOf(cube.stickers);
    this.#request = request;
    this.#proof = proof;
    this.#client = client;
    this.#dispatcher = dispatcher;
  }

  /** Rejects with `AbortError` if the proof's signal stops it. */
  async run(): Promise<void> {
    await Promise.all([
      // Twice, in case the first worker crashes.
      this.#deepen([STARTER_PLAN, STARTER_PLAN], STARTER_DEPTH),
      this.#shorten(FIRST_SHORTENING_MS, this.#proof.signal),
    ]);
    const { timeMs = Infinity, maxLength = Infinity } = this.#request;
    const deepest = Math.min(this.#proof.best.length - 1, maxLength);
    const plans = plansFor(this.#client.allowance, deepest <= BRIEF_DEPTH || timeMs < BRIEF_MS);
    await this.#deepen(plans, Infinity);
  }

  /** What has been proved carries over from a plan that fails to the next. */
  async #deepen(plans: readonly Plan[], lastDepth: number): Promise<void> {
    const proof = this.#proof;
    const isDone = (): boolean => proof.signal.aborted || proof.depth >= lastDepth;
    const work = async (members: Member[]): Promise<void> => {
      while (!isDone()) await this.#sweep(members, proof.depth + 1);
    };
    // Only to find that a table is missing, a new crew would turn out one that could have served.
    const tentative = plans.findIndex(({ upTo }) => upTo !== 'cache' && upTo !== 'host');
    const standing = standingPlan(plans.slice(0, tentative + 1), this.#client);
    const attempts = standing ? [standing, ...plans] : plans;
    for (const [index, plan] of attempts.entries()) {
      if (isDone()) return;
      try {
        await withCrew(plan, this.#client, work);
      } catch (error) {
        const isSetback = error instanceof CubeError && SETBACKS.includes(error.code);
        if (!isSetback || index === attempts.length - 1) throw error;
      }
    }
  }

  async #sweep(members: Member[], depth: number): Promise<void> {
    const proof = this.#proof;
    const sweep = new Sweep(
      this.#cubies,
      depth,
      await this.#prefixes(members[0], depth),
      members.length,
    );
    const shorteningMs = (this.#lastSweep?.workMs ?? 0) * SHORTENING_SHARE;
    const over = new AbortController();
    const stop = (): void => over.abort();
    const onLot = (): void => {
      if (sweep.isOver) stop();
      else proof.report({ phase: 'search', fraction: sweep.fraction });
    };
    proof.signal.throwIfAborted();
    proof.signal.addEventListener('abort', stop);
    try {
      const shifts = members.map(async (member, at) => {
        // The two-phase solver borrows the first worker's core.
        if (at === 0) await this.#shorten(shorteningMs, over.signal);
        await sweep.work(member, over.signal, onLot);
      });
      await Promise.all(shifts);
    } catch (error) {
      if (!isAbort(error) || !sweep.isOver) throw error;
    } finally {
      proof.signal.removeEventListener('abort', stop);
      stop();
    }
    this.#lastSweep = sweep;
    if (sweep.solution) proof.offer(shortestSolution(writeTurns(sweep.solution), depth));
    else proof.ruleOut(depth);
  }

  async #prefixes(member: Member, depth: number): Promise<Uint32Array> {
    const length = prefixLength(depth);
    if (this.#lastSweep && length === prefixLength(depth - 1)) return this.#lastSweep.ranked();
    return member.call(
      'prefixes',
      { cubies: this.#cubies, length },
      { signal: this.#proof.signal },
    );
  }

  /**
   * The two-phase solver cannot prove that there is no solution of a length, but where there is
   * one it often finds it far sooner, and that saves the last and longest depth.
   */
  async #shorten(timeMs: number, signal: AbortSignal): Promise<void> {
    if (timeMs < FIRST_SHORTENING_MS || signal.aborted) return;
    const { tablesUrl, workerUrl } = this.#request;
    const onProgress = ({ best }: Progress): void => best && this.#proof.offer(best);
    const request = { tablesUrl, workerUrl, timeMs, signal, onProgress };
    // The proof does not depend on it, so it may fail.
    const found = await this.#dispatcher
      .solveWith('two-phase', this.#cube, request)
      .catch(() => undefined);
    if (found) this.#proof.offer(found);
  }
}
