/** The first items always, and more while there is time, so that a slow day costs little more than a fast one. */
export function* within<Item>(budgetMs: number, items: Iterable<Item>, always = 1): Generator<Item> {
  const deadline = performance.now() + budgetMs;
  let count = 0;
  for (const item of items) {
    if (count++ >= always && performance.now() > deadline) return;
    yield item;
  }
}
