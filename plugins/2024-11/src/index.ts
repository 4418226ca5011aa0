// Plutonian Pebbles: https://adventofcode.com/2024/day/11
// Stones never affect each other, and only a few thousand engravings ever appear. So list each one's offspring
// once, and count backwards: what a stone becomes in n blinks is what its offspring become in n - 1.
//
//   stone    offspring    what it becomes in 0, 1 and 2 blinks
//   0        1            1  1  1
//   1        2024         1  1  2
//   2024     20 and 24    1  2  4
import { list, multiply, natural, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

/** Engravings have indices in the order in which they appear, and `known[n]` of them are met within n blinks. */
interface Family {
  readonly roots: number[];
  readonly lefts: Int32Array;
  readonly rights: Int32Array;
  readonly known: number[];
}

const [FEW_BLINKS, MANY_BLINKS] = [25, 75];
/** The index of no stone. */
const NONE = 0;

export default class PlutonianPebbles extends Solution<Family> {
  static parseOnce = true;

  parse(input: Input): Family {
    const [stones] = input.read`${list(natural)}`;
    return familyOf(stones, MANY_BLINKS);
  }

  part1(family: Family): Integer {
    return countAfter(FEW_BLINKS, family);
  }

  part2(family: Family): Integer {
    return countAfter(MANY_BLINKS, family);
  }
}

function countAfter(blinks: number, { roots, lefts, rights, known }: Family): Integer {
  let counts = new Float64Array(known[blinks]!).fill(1, NONE + 1);
  let earlier = new Float64Array(counts.length);
  for (let blink = blinks - 1; blink >= 0; blink--) {
    addOffspring(counts, lefts, rights, earlier.subarray(0, known[blink]));
    [counts, earlier] = [earlier, counts];
  }
  return exactSum(roots, (root) => counts[root]!);
}

function addOffspring(counts: Float64Array, lefts: Int32Array, rights: Int32Array, sums: Float64Array): void {
  for (let i = NONE + 1; i < sums.length; i++) sums[i] = counts[lefts[i]!]! + counts[rights[i]!]!;
}

function familyOf(stones: number[], blinks: number): Family {
  const engravings: Integer[] = [-1];
  const indices = new Map<Integer, number>();
  const indexOf = (stone: Integer): number => {
    let index = indices.get(stone);
    if (index === undefined) indices.set(stone, (index = engravings.push(stone) - 1));
    return index;
  };

  const roots = stones.map(indexOf);
  const [lefts, rights, known] = [[NONE], [NONE], [engravings.length]];
  for (let blink = 0; blink < blinks; blink++) {
    while (lefts.length < known[blink]!) {
      const stone = engravings[lefts.length]!;
      const half = halfway(stone);
      if (half === undefined) {
        lefts.push(indexOf(stone === 0 ? 1 : multiply(stone, 2024)));
        rights.push(NONE);
      } else if (typeof stone === 'bigint') {
        // A stone splits after two products at most, so its halves are far below 2^53.
        lefts.push(indexOf(Number(stone / BigInt(half))));
        rights.push(indexOf(Number(stone % BigInt(half))));
      } else {
        const left = Math.floor(stone / half);
        lefts.push(indexOf(left));
        rights.push(indexOf(stone - left * half));
      }
    }
    known.push(engravings.length);
  }
  return { roots, lefts: new Int32Array(lefts), rights: new Int32Array(rights), known };
}

/** The power of ten that splits a stone, if it has an even number of digits. */
function halfway(stone: Integer): number | undefined {
  if (typeof stone === 'bigint') {
    const { length } = String(stone);
    return length % 2 === 0 ? Number(`1e${length / 2}`) : undefined;
  }
  let half = 10;
  while (half * half <= stone) half *= 10;
  return stone >= (half * half) / 10 ? half : undefined;
}
