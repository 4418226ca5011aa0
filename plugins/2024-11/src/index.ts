// Plutonian Pebbles: https://adventofcode.com/2024/day/11
// Stones never affect each other, and only a few thousand engravings ever appear. So list each one's offspring
// once, and count backwards: what a stone becomes in n blinks is what its offspring become in n - 1.
import { list, multiply, natural, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';
import { digitCount } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

/** Engravings have indices in the order in which they appear, and `known[n]` of them are met within n blinks. */
type Family = { roots: number[]; lefts: Int32Array; rights: Int32Array; known: number[] };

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
    for (let i = known[blink]! - 1; i > NONE; i--) earlier[i] = counts[lefts[i]!]! + counts[rights[i]!]!;
    [counts, earlier] = [earlier, counts];
  }
  return exactSum(roots, (root) => counts[root]!);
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
      const [left, right] = change(engravings[lefts.length]!);
      lefts.push(indexOf(left));
      rights.push(right === undefined ? NONE : indexOf(right));
    }
    known.push(engravings.length);
  }
  return { roots, lefts: new Int32Array(lefts), rights: new Int32Array(rights), known };
}

function change(stone: Integer): [Integer, Integer?] {
  if (stone === 0) return [1];
  const digits = digitCount(stone);
  if (digits % 2 === 1) return [multiply(stone, 2024)];
  let half = 1;
  for (let digit = 0; digit < digits; digit += 2) half *= 10;
  if (typeof stone === 'bigint') return [Number(stone / BigInt(half)), Number(stone % BigInt(half))];
  const left = Math.floor(stone / half);
  return [left, stone - left * half];
}
