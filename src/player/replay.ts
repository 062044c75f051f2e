export interface Rules<State> {
  advance(state: State, moves: readonly unknown[]): State;
  /** Undoes moves, where that restores the state exactly. */
  readonly retreat?: (state: State, moves: readonly unknown[]) => State;
  readonly mostCheckpoints: number;
}

interface MoveList {
  readonly length: number;
  slice(start: number, end: number): readonly unknown[];
}

interface Checkpoint<State> {
  readonly index: number;
  readonly state: State;
}

const LEAST_SPACING = 256;
/** The cursor's state and one other, so that stepping and looking ahead are both cheap. */
const RECENTS = 2;

/** The state after any number of a fixed list of moves, without playing them all each time. */
export class Replay<State> {
  readonly #moves: MoveList;
  readonly #rules: Rules<State>;
  readonly #spacing: number;
  /** At multiples of the spacing. */
  #checkpoints: Checkpoint<State>[];
  #recents: Checkpoint<State>[] = [];

  constructor(rules: Rules<State>, start: State, moves: MoveList) {
    this.#moves = moves;
    this.#rules = rules;
    // A power of two, so that a longer list can keep a shorter one's checkpoints.
    const needed = moves.length / rules.mostCheckpoints;
    this.#spacing = Math.max(LEAST_SPACING, 2 ** Math.ceil(Math.log2(needed)));
    this.#checkpoints = [{ index: 0, state: start }];
  }

  /** A replay of other moves, whose first `shared` are the same as these. */
  branch(shared: number, moves: MoveList): Replay<State> {
    const branch = new Replay(this.#rules, this.#checkpoints[0].state, moves);
    branch.#checkpoints = this.#checkpoints.filter(
      ({ index }) => index <= shared && index % branch.#spacing === 0,
    );
    branch.#recents = this.#recents.filter(({ index }) => index <= shared);
    return branch;
  }

  at(target: number): State {
    const { retreat } = this.#rules;
    const cost = ({ index }: Checkpoint<State>): number =>
      index <= target ? target - index : retreat ? index - target : Infinity;
    let reached = [...this.#recents, ...this.#checkpoints].reduce((a, b) =>
      cost(b) < cost(a) ? b : a,
    );
    if (retreat && reached.index > target) {
      reached = {
        index: target,
        state: retreat(reached.state, this.#moves.slice(target, reached.index)),
      };
    }
    while (reached.index < target) reached = this.#advance(reached, target);
    this.#recents = [reached, ...this.#recents.filter(({ index }) => index !== target)].slice(
      0,
      RECENTS,
    );
    return reached.state;
  }

  /** Goes as far as the target or the next checkpoint. */
  #advance(from: Checkpoint<State>, target: number): Checkpoint<State> {
    const boundary = (Math.floor(from.index / this.#spacing) + 1) * this.#spacing;
    const index = Math.min(boundary, target);
    const moves = this.#moves.slice(from.index, index);
    const reached = { index, state: this.#rules.advance(from.state, moves) };
    const isNew = index === boundary && this.#checkpoints.every((known) => known.index !== index);
    if (isNew) this.#checkpoints.push(reached);
    return reached;
  }
}
