import { checkExtra, describe } from '../checks.js';
import { checkLength } from './length.js';

/**
 * The numbers from 0 to n - 1, in groups that can be joined. Each starts alone.
 * @example
 * const circuits = new UnionFind(4);
 * circuits.union(0, 3); // true
 * circuits.sizes(); // [2, 1, 1]
 */
export class UnionFind {
  /** A member's parent or, at a root, its group's size negated. */
  readonly #links: Int32Array;
  #count: number;

  constructor(n: number) {
    checkLength('the number of members', n);
    this.#links = new Int32Array(n).fill(-1);
    this.#count = n;
  }

  /** How many groups there are. */
  get count(): number {
    return this.#count;
  }

  /** The member that stands for this one's group. */
  find(member: number): number {
    const links = this.#links;
    let parent = typeof member === 'number' ? links[member] : undefined;
    if (parent === undefined) {
      throw new RangeError(
        `${typeof member === 'number' ? member : describe(member)} is not a member. Give a whole number below ${links.length}, from 0 up`,
      );
    }
    while (parent >= 0) {
      const above: number = links[parent]!;
      if (above >= 0) links[member] = above;
      member = parent;
      parent = above;
    }
    return member;
  }

  /** Joins two members' groups, and says whether they were apart. */
  union(a: number, b: number): boolean;
  union(a: number, b: number, extra?: unknown, list?: unknown): boolean {
    if (extra !== undefined) checkExtra("a UnionFind's union", b, extra, list, 'Join two members at a time');
    const links = this.#links;
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA === rootB) return false;
    const larger = links[rootA]! <= links[rootB]! ? rootA : rootB;
    const smaller = rootA + rootB - larger;
    links[larger]! += links[smaller]!;
    links[smaller] = larger;
    this.#count--;
    return true;
  }

  /** The size of this member's group. */
  sizeOf(member: number): number {
    return -this.#links[this.find(member)]!;
  }

  /** The size of every group, the largest first. */
  sizes(): number[] {
    const sizes: number[] = [];
    for (const link of this.#links) if (link < 0) sizes.push(-link);
    return sizes.sort((a, b) => b - a);
  }
}
