/**
 * The Hungarian method: gives each row of a square matrix its own column, at the least total cost.
 * `costs` is row by row, and the result is each row's column.
 */
export function assign(costs: ArrayLike<number>, count: number): number[] {
  const rowPrices = new Float64Array(count);
  const columnPrices = new Float64Array(count + 1);
  // The extra column holds the row that is being added.
  const rowIn = new Int32Array(count + 1).fill(-1);
  const cameFrom = new Int32Array(count);
  const slack = new Float64Array(count);
  const isReached = new Uint8Array(count + 1);

  /** Adds a column's row to the alternating tree, and gives the column that is then nearest. */
  function extend(from: number): number {
    isReached[from] = 1;
    const row = rowIn[from];
    let nearest = -1;
    for (let column = 0; column < count; column++) {
      if (isReached[column]) continue;
      const reduced = costs[row * count + column] - rowPrices[row] - columnPrices[column];
      if (reduced < slack[column]) {
        slack[column] = reduced;
        cameFrom[column] = from;
      }
      if (nearest < 0 || slack[column] < slack[nearest]) nearest = column;
    }
    const step = slack[nearest];
    for (let column = 0; column <= count; column++) {
      if (isReached[column]) {
        rowPrices[rowIn[column]] += step;
        columnPrices[column] -= step;
      } else slack[column] -= step;
    }
    return nearest;
  }

  for (let row = 0; row < count; row++) {
    rowIn[count] = row;
    slack.fill(Infinity);
    isReached.fill(0);
    let column = count;
    while (rowIn[column] >= 0) column = extend(column);
    for (; column !== count; column = cameFrom[column]) rowIn[column] = rowIn[cameFrom[column]];
  }
  return Array.from({ length: count }, (_, row) => rowIn.indexOf(row));
}
