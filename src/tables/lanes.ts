/** How many chunks are in hand at once. It bounds the memory needed beyond the table itself. */
const LANES = 4;

/** Visits the items a few at a time. After a failure it starts no more, and rejects at once. */
export async function inLanes<T>(
  items: Iterable<T>,
  visit: (item: T) => Promise<void>,
): Promise<void> {
  const queue = [...items].reverse();
  async function lane(): Promise<void> {
    for (let item = queue.pop(); item !== undefined; item = queue.pop()) await visit(item);
  }
  try {
    await Promise.all(Array.from({ length: LANES }, lane));
  } finally {
    queue.length = 0;
  }
}
