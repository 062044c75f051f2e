/** A coordinate numbers one part of a puzzle's state, from 0 to `size − 1`. */
export interface Coordinate<State> {
  readonly size: number;
  of(state: State): number;
  /** Any state that has this value. */
  representative(value: number): State;
}

/** The value that each move leads to from each value, at `value * moves.length + move`. */
export function moveTable<State, Move>(
  coordinate: Coordinate<State>,
  moves: readonly Move[],
  apply: (state: State, move: Move) => State,
): Uint16Array {
  if (coordinate.size > 2 ** 16) throw new RangeError('A move table holds 16-bit values.');
  const table = new Uint16Array(coordinate.size * moves.length);
  for (let value = 0, entry = 0; value < coordinate.size; value++) {
    const state = coordinate.representative(value);
    for (const move of moves) table[entry++] = coordinate.of(apply(state, move));
  }
  return table;
}
