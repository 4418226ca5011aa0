import FlatQueue from 'flatqueue';
import { describe, isNumber, refuseExtra } from '../checks.js';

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

  constructor();
  constructor(extra?: unknown) {
    if (extra !== undefined)
      refuseExtra('new Heap()', 'Each item comes with its priority: heap.push(item, priority)');
  }

  /** How many items are waiting. */
  get size(): number {
    return this.#queue.length;
  }

  /** Adds an item. Negate the priorities to take the highest first. */
  push(item: T, priority: number): void {
    if (!isNumber(priority) && typeof priority !== 'bigint') {
      throw new RangeError(
        `a priority of ${describe(priority)} has no order. Write heap.push(item, priority), with a number`,
      );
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
