/** The values of one phase's coordinates. A plain array is quicker to make than a typed one. */
export type State = number[];

/**
 * One phase's coordinates. A key is a 32-bit number that a state shares only with symmetric states,
 * which are just as far from the goal.
 */
export interface PhaseCoordinates {
  readonly goal: State;
  /** The set of turns that the phase may use. */
  readonly turns: number;
  /** `from` and `to` may be the same array. */
  play(from: State, turn: number, to: State): void;
  keyOf(state: State): number;
  /** Writes into `keys`, for each of a set of turns, the key of the state after it. */
  keysAfter(state: State, turns: number, keys: Int32Array): void;
  /**
   * Writes into `keys` every key that this state or a symmetric one may be given, and returns their
   * number. Nearly always there is one.
   */
  keysOf(state: State, keys: Int32Array): number;
}

export function isSame(first: ArrayLike<number>, second: ArrayLike<number>): boolean {
  for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) return false;
  return true;
}

/** A state for each depth of a search. */
export function stateStack({ goal }: PhaseCoordinates, depth: number): State[] {
  return Array.from({ length: depth + 1 }, () => goal.slice());
}
