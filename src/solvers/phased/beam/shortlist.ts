/** Keeps the best-scoring states of one level of the beam, out of many times as many. */

const SCORE_LIMIT = 2 ** 14;
/**
 * No one score may take more of the list. Near a dead end, turns that leave the score alone would
 * otherwise fill the beam, and crowd out the worse-looking states that lead away from it.
 */
const MAX_SHARE = 1 / 3;

export class Shortlist {
  /** A state that does not score less than this is of no use. */
  cutoff = SCORE_LIMIT;
  readonly scores: Uint16Array;
  /** How each state was reached: see `SearchGraph.arrive`. */
  readonly sources: Int32Array;
  readonly moves: Uint8Array;
  /** A row of parts for each state. */
  readonly states: Int32Array;
  readonly #order: Int32Array;
  readonly #histogram = new Int32Array(SCORE_LIMIT);
  #count = 0;

  constructor(
    readonly wanted: number,
    readonly partCount: number,
  ) {
    const capacity = 2 * wanted;
    this.scores = new Uint16Array(capacity);
    this.sources = new Int32Array(capacity);
    this.moves = new Uint8Array(capacity);
    this.states = new Int32Array(capacity * partCount);
    this.#order = new Int32Array(capacity);
  }

  /** Adds the state at `at` in the columns. */
  add(
    columns: readonly Int32Array[],
    at: number,
    score: number,
    source: number,
    move: number,
  ): void {
    const { partCount, states } = this;
    if (score > 0 && this.#histogram[score] >= MAX_SHARE * this.wanted) return;
    const entry = this.#count++;
    this.scores[entry] = score;
    this.sources[entry] = source;
    this.moves[entry] = move;
    for (let part = 0; part < partCount; part++) {
      states[entry * partCount + part] = columns[part][at];
    }
    this.#histogram[score]++;
    if (this.#count === this.scores.length) this.#dropWorst();
  }

  /** The entries from best to worst, by a counting sort. They last until the next `add`. */
  drain(): Int32Array {
    const histogram = this.#histogram;
    const order = this.#order.subarray(0, this.#count);
    for (let score = 0, before = 0; before < order.length; score++) {
      before += histogram[score];
      histogram[score] = before - histogram[score];
    }
    for (let entry = 0; entry < order.length; entry++) {
      order[histogram[this.scores[entry]]++] = entry;
    }
    histogram.fill(0);
    this.#count = 0;
    this.cutoff = SCORE_LIMIT;
    return order;
  }

  #dropWorst(): void {
    const { scores, sources, moves, states, partCount } = this;
    const histogram = this.#histogram;
    let [cutoff, ties] = [0, this.wanted];
    while (histogram[cutoff] < ties) ties -= histogram[cutoff++];
    histogram.fill(0, cutoff)[cutoff] = ties;
    let kept = 0;
    for (let entry = 0; entry < scores.length; entry++) {
      if (scores[entry] > cutoff || (scores[entry] === cutoff && ties-- <= 0)) continue;
      scores[kept] = scores[entry];
      sources[kept] = sources[entry];
      moves[kept] = moves[entry];
      for (let part = 0; part < partCount; part++) {
        states[kept * partCount + part] = states[entry * partCount + part];
      }
      kept++;
    }
    this.#count = kept;
    this.cutoff = cutoff;
  }
}
