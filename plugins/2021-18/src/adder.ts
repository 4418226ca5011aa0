import { sortBy, sum } from '@adventkit/lib/collections';

/** The leaves of a reduced number, from left to right. */
export type Snailfish = number[];

/** The most pairs around a leaf of a reduced number. */
export const DEEPEST = 4;

const DEPTH_BITS = 3;
const DEPTH = 2 ** DEPTH_BITS - 1;
const MOST_LEAVES = 2 ** DEEPEST;
const TOO_LARGE = leaf(10, 0);
/** What a leaf counts for in a magnitude, for each node of a full tree, numbered as in a heap. */
const WEIGHTS = weightsOf(DEEPEST);
const HEAVIEST_FIRST = sortBy(WEIGHTS.slice(MOST_LEAVES), (weight) => -weight);

/** A value and its depth in one integer. Adding a leaf of depth 0 changes only the value. */
export function leaf(value: number, depth: number): number {
  return (value << DEPTH_BITS) | depth;
}

/** The sum of a number's regular numbers. */
export function totalOf(number: Snailfish): number {
  return sum(number, (packed) => packed >> DEPTH_BITS);
}

/** The largest magnitude of any reduced number with at most this total: nines on the weightiest leaves. */
export function ceilingOf(total: number): number {
  return sum(HEAVIEST_FIRST, (weight, rank) => weight * Math.min(Math.max(total - 9 * rank, 0), 9));
}

/** Adds numbers in a space of its own, so that ten thousand sums allocate nothing. */
export class Adder {
  /** The last sum, from index 1. Index 0, here and in the stack, takes what explodes off an end. */
  readonly #done = new Int32Array(MOST_LEAVES + 2);
  /** Leaves that are still to be looked at, as a stack from index 1 with the leftmost on top. */
  readonly #ahead = new Int32Array(MOST_LEAVES + 2);

  add(left: Snailfish, right: Snailfish): Snailfish {
    return [...this.#done.subarray(1, 1 + this.#split(this.#explode(left, right)))];
  }

  magnitude(number: Snailfish): number {
    return magnitudeOf(Int32Array.of(0, ...number), number.length);
  }

  magnitudeOfSum(left: Snailfish, right: Snailfish): number {
    return magnitudeOf(this.#done, this.#split(this.#explode(left, right)));
  }

  /** Pairs two numbers, explodes what is then too deep, and stacks the leaves. It gives their count. */
  #explode(left: Snailfish, right: Snailfish): number {
    const done = this.#done;
    let length = 0;
    let carry = 0;
    for (let side = 0; side < 2; side++) {
      const term = side === 0 ? left : right;
      for (let at = 0; at < term.length; at++) {
        const next = term[at]! + carry;
        if ((next & DEPTH) === DEEPEST) {
          done[length]! += next - DEEPEST;
          carry = term[++at]! - DEEPEST;
          done[++length] = leaf(0, DEEPEST);
        } else {
          carry = 0;
          done[++length] = next + 1;
        }
      }
    }
    for (let at = 1; at <= length; at++) this.#ahead[at] = done[length + 1 - at]!;
    return length;
  }

  /** Makes every split, with the explosions that follow, and gives the count of leaves. */
  #split(stacked: number): number {
    const done = this.#done;
    const ahead = this.#ahead;
    let length = 0;
    let top = stacked - 1;
    let current = ahead[stacked]!;
    for (;;) {
      if (current < TOO_LARGE) {
        done[++length] = current;
        if (top === 0) return length;
        current = ahead[top--]!;
        continue;
      }
      const depth = current & DEPTH;
      const lower = leaf(current >> (DEPTH_BITS + 1), 0);
      const upper = current - depth - lower;
      if (depth < DEEPEST) {
        ahead[++top] = upper + depth + 1;
        current = lower + depth + 1;
        continue;
      }
      ahead[top]! += upper;
      current = leaf(0, DEEPEST);
      if (length > 0 && (done[length]! += lower) >= TOO_LARGE) {
        ahead[++top] = current;
        current = done[length--]!;
      }
    }
  }
}

function magnitudeOf(leaves: Int32Array, length: number): number {
  let total = 0;
  for (let at = 1, place = MOST_LEAVES; at <= length; at++) {
    const height = DEEPEST - (leaves[at]! & DEPTH);
    total += WEIGHTS[place >> height]! * (leaves[at]! >> DEPTH_BITS);
    place += 1 << height;
  }
  return total;
}

function weightsOf(depth: number): number[] {
  const weights = [0, 1];
  for (let node = 1; node < 2 ** depth; node++) weights.push(3 * weights[node]!, 2 * weights[node]!);
  return weights;
}
