/** A weighted linear least-squares problem, kept as its normal equations. */
export class LeastSquares {
  readonly #unknowns: number;
  /** Each row ends in its right-hand side. */
  readonly #rows: number[][];

  constructor(unknowns: number) {
    this.#unknowns = unknowns;
    this.#rows = Array.from({ length: unknowns }, () => new Array<number>(unknowns + 1).fill(0));
  }

  /** Adds the equation `coefficients · x = value`. */
  add(coefficients: readonly number[], value: number, weight: number): void {
    const unknowns = this.#unknowns;
    for (let row = 0; row < unknowns; row++) {
      const factor = weight * coefficients[row];
      if (factor === 0) continue;
      const sums = this.#rows[row];
      for (let column = 0; column < unknowns; column++) {
        sums[column] += factor * coefficients[column];
      }
      sums[unknowns] += factor * value;
    }
  }

  /** Gauss–Jordan elimination. Normal equations are positive definite, so need no pivoting. */
  solve(): number[] {
    const rows = this.#rows.map((row) => [...row]);
    rows.forEach((pivotRow, pivot) => {
      for (const row of rows) {
        if (row === pivotRow) continue;
        const factor = row[pivot] / pivotRow[pivot];
        for (let at = pivot; at < row.length; at++) row[at] -= factor * pivotRow[at];
      }
    });
    return rows.map((row, at) => row[this.#unknowns] / row[at]);
  }
}
