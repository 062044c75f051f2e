/**
 * Works on up to `limit` items at once, and delivers their results in order, each as soon as it
 * can. No more is read than that, so memory does not grow with the input.
 */
export async function mapInOrder<Item, Result>(
  items: AsyncIterable<Item> | Iterable<Item>,
  limit: number,
  work: (item: Item) => Promise<Result>,
  deliver: (result: PromiseSettledResult<Result>, item: Item) => Promise<void>,
): Promise<void> {
  const deliveries: Promise<void>[] = [];
  let fail: (error: unknown) => void;
  const failure = new Promise<never>((_, reject) => (fail = reject));

  async function feed(): Promise<void> {
    for await (const item of items) {
      const delivery = Promise.all([Promise.allSettled([work(item)]), deliveries.at(-1)]).then(
        ([[result]]) => deliver(result, item),
      );
      delivery.catch(fail);
      if (deliveries.push(delivery) >= limit) await deliveries.shift();
    }
    await deliveries.at(-1);
  }

  // A delivery may fail while the input is silent, as at a terminal.
  await Promise.race([feed(), failure]);
}
