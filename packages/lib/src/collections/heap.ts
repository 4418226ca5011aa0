import FlatQueue from 'flatqueue';

/**
 * A priority queue. The lowest priority comes out first, and ties come out in no set order.
 * @example
 * const heap = new Heap<string>();
 * heap.push('far', 9);
 * heap.push('near', 2);
 * heap.pop(); // 'near'
 */
export class Heap<T> {
  readonly #queue = new FlatQueue<T>();

  /** How many items are waiting. */
  get size(): number {
    return this.#queue.length;
  }

  /** Adds an item. Negate the priorities to take the highest first. */
  push(item: T, priority: number): void {
    if (!(priority >= -Infinity)) {
      throw new RangeError(`a priority of ${priority} has no order. Check how it is computed`);
    }
    this.#queue.push(item, priority);
  }

  /** Removes the item with the lowest priority. */
  pop(): T | undefined {
    return this.#queue.pop();
  }

  /** The item that `pop` would give. */
  peek(): T | undefined {
    return this.#queue.peek();
  }

  /** The priority of the item that `pop` would give. */
  peekPriority(): number | undefined {
    return this.#queue.peekValue();
  }

  /** Removes every item. */
  clear(): void {
    this.#queue.clear();
  }
}
