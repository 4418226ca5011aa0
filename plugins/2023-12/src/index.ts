// Hot Springs: https://adventofcode.com/2023/day/12
// With the groups packed to the left, some springs are spare. One row of counts holds the ways to place the groups so
// far for each number of spare springs used, and each group updates it in one pass: the last spring so far must be able
// to work, and it either closes this group or follows a shorter layout.
//
//   ????? 1,2      spare springs used    0  1
//                  no group yet          1  1
//                  after the 1           1  2
//                  after the 2           1  3     the last count is the answer: #.##. and #..## and .#.##
import { add, between, chars, list, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, sum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

type Row = [springs: string, groups: number[]];

const WORKING = '.'.charCodeAt(0);
const DAMAGED = '#'.charCodeAt(0);

export default class HotSprings extends Solution<Row[]> {
  static parseOnce = true;

  parse(input: Input): Row[] {
    return input.each`${chars('.#?')} ${list(between(1, 2 ** 30), ',')}`;
  }

  part1(rows: Row[]): Integer {
    return exactSum(rows, (row) => arrangements(row, 1));
  }

  part2(rows: Row[]): Integer {
    return exactSum(rows, (row) => arrangements(row, 5));
  }
}

function arrangements([springs, groups]: Row, copies: number): Integer {
  const length = (springs.length + 1) * copies;
  const spare = length - (sum(groups) + groups.length) * copies;
  if (spare < 0) return 0;

  // Each copy ends in an unknown spring. The very last only closes the last group.
  // For a spring that can work, this is the longest group that it can close. For a damaged one it is -1.
  const closes = new Array<number>(length);
  for (let copy = 0, at = 0, run = 0; copy < copies; copy++) {
    for (let i = 0; i <= springs.length; i++) {
      const spring = i < springs.length ? springs.charCodeAt(i) : 0;
      closes[at++] = spring === DAMAGED ? -1 : run;
      run = spring === WORKING ? 0 : run + 1;
    }
  }

  const ways: Integer[] = [1];
  for (let used = 0; used < spare; used++) ways.push(closes[used]! < 0 ? 0 : ways[used]!);
  for (let copy = 0, end = -1; copy < copies; copy++) {
    for (const size of groups) {
      end += size + 1;
      let count: Integer = 0;
      for (let used = 0; used <= spare; used++) {
        const longest = closes[end + used]!;
        if (longest < 0) count = 0;
        else if (longest >= size) count = add(count, ways[used]!);
        ways[used] = count;
      }
    }
  }
  return ways[spare]!;
}
