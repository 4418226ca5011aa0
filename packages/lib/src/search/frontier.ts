import { Heap } from '../collections/heap.js';
import { doubled } from '../collections/doubled.js';

const BUCKETS = 1024;

/**
 * A priority queue of integers for a search, where a new priority is usually a whole number a little above the
 * last one out. Those go into a ring of buckets, in constant time, and any others into a heap.
 */
export class Frontier {
  /** The priority of what `pop` last gave. */
  priority = 0;
  readonly #heap = new Heap<number>();
  /** The ring holds priorities from this one, and below this one plus `BUCKETS`. */
  #base = 0;
  #inRing = 0;
  /** Each bucket's first link, or 0. */
  readonly #heads = new Int32Array(BUCKETS);
  /** One bit for each bucket that holds something. */
  readonly #occupied = new Int32Array(BUCKETS / 32);
  /** Pairs of an item and the next link. The pair at 0 is unused, and freed pairs form a list of their own. */
  #links = new Int32Array(256);
  #used = 2;
  #free = 0;

  get size(): number {
    return this.#inRing + this.#heap.size;
  }

  push(item: number, priority: number): void {
    const ahead = priority - this.#base;
    if ((ahead & (BUCKETS - 1)) !== ahead) {
      this.#heap.push(item, priority);
      return;
    }
    let link = this.#free;
    if (link !== 0) this.#free = this.#links[link + 1]!;
    else {
      if (this.#used === this.#links.length) this.#links = doubled(this.#links);
      link = this.#used;
      this.#used += 2;
    }
    const bucket = priority & (BUCKETS - 1);
    this.#links[link] = item;
    this.#links[link + 1] = this.#heads[bucket]!;
    this.#heads[bucket] = link;
    this.#occupied[bucket >> 5]! |= 1 << bucket;
    this.#inRing++;
  }

  /** Takes an item with the least priority. There must be one. */
  pop(): number {
    if (this.#inRing === 0) return this.#popHeap();
    const least = this.#leastInRing();
    if (this.#heap.size > 0 && this.#heap.peekPriority()! < least) return this.#popHeap();
    const bucket = least & (BUCKETS - 1);
    const link = this.#heads[bucket]!;
    const rest = this.#links[link + 1]!;
    this.#heads[bucket] = rest;
    if (rest === 0) this.#occupied[bucket >> 5]! &= ~(1 << bucket);
    this.#links[link + 1] = this.#free;
    this.#free = link;
    this.#inRing--;
    this.priority = this.#base = least;
    return this.#links[link]!;
  }

  #popHeap(): number {
    this.priority = this.#heap.peekPriority()!;
    this.#base = Math.max(this.#base, Math.floor(this.priority));
    return this.#heap.pop()!;
  }

  #leastInRing(): number {
    for (let priority = this.#base; ; priority += 32 - (priority & 31)) {
      const bits = this.#occupied[(priority & (BUCKETS - 1)) >> 5]! >>> (priority & 31);
      if (bits !== 0) return priority + (31 - Math.clz32(bits & -bits));
    }
  }
}
