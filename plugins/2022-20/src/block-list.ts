const CAPACITY = 64;
/** How many items a block holds, at most, when they have just been dealt out. */
const FILL = 16;

/** The numbers from 0 in some order. A binary tree of the blocks' sizes turns a block into an index, and back. */
export class BlockList {
  readonly #length: number;
  /** A power of two. */
  readonly #blocks: number;
  readonly #slots: Int32Array;
  readonly #blockOf: Int32Array;
  /** Node `n` is the sum of nodes `2n` and `2n + 1`, and block `b` is node `#blocks + b`. */
  readonly #sizes: Int32Array;

  constructor(length: number) {
    this.#length = length;
    this.#blocks = 1 << (32 - Math.clz32(length / FILL));
    this.#slots = new Int32Array(this.#blocks * CAPACITY);
    this.#blockOf = new Int32Array(length);
    this.#sizes = new Int32Array(2 * this.#blocks);
    this.#deal(this.#blockOf.map((_, i) => i));
  }

  /** Takes an item out, and gives the index that it had. */
  remove(item: number): number {
    const slots = this.#slots;
    const sizes = this.#sizes;
    const block = this.#blockOf[item]!;
    const start = block * CAPACITY;
    // Coming from the block's end, each item takes the slot before it.
    let at = start + sizes[this.#blocks + block]! - 1;
    for (let carried = slots[at]!; carried !== item;) {
      const next = slots[--at]!;
      slots[at] = carried;
      carried = next;
    }
    let index = at - start;
    for (let node = this.#blocks + block; node > 1; node >>= 1) {
      sizes[node]!--;
      index += sizes[node ^ 1]! * (node & 1);
    }
    return index;
  }

  /** Puts back the item that was taken out. */
  insert(item: number, index: number): void {
    const slots = this.#slots;
    const sizes = this.#sizes;
    let node = 1;
    while (node < this.#blocks) {
      const left = sizes[2 * node]!;
      // The sign bit stands in for a branch, which could not be predicted.
      const goesRight = (left - index) >>> 31;
      index -= left * goesRight;
      node = 2 * node + goesRight;
      sizes[node]!++;
    }
    const block = node - this.#blocks;
    const start = block * CAPACITY;
    for (let at = start + sizes[node]! - 1; at > start + index; at--) slots[at] = slots[at - 1]!;
    slots[start + index] = item;
    this.#blockOf[item] = block;
    if (sizes[node] === CAPACITY) this.#deal(this.items());
  }

  items(): Int32Array {
    const items = new Int32Array(this.#length);
    for (let block = 0, index = 0; block < this.#blocks; block++) {
      for (let i = 0; i < this.#sizes[this.#blocks + block]!; i++)
        items[index++] = this.#slots[block * CAPACITY + i]!;
    }
    return items;
  }

  #deal(items: Int32Array): void {
    const sizes = this.#sizes.fill(0);
    items.forEach((item, index) => {
      const block = Math.floor((index * this.#blocks) / items.length);
      this.#slots[block * CAPACITY + sizes[this.#blocks + block]!++] = item;
      this.#blockOf[item] = block;
    });
    for (let node = this.#blocks - 1; node > 1; node--) sizes[node] = sizes[2 * node]! + sizes[2 * node + 1]!;
  }
}
