// Grove Positioning System: https://adventofcode.com/2022/day/20
// Values repeat, so what moves is each number's place in the file. While one is out, the others form a circle of one
// fewer, which is the modulus of its move. The list is kept in short blocks, so a move shifts only a few items.
//
//                node 1
//              /        \          An item's index is its place in its block, and the size of each left sibling on
//          2: 5          3: 7      the way up. For the second item of the block at node 7, that is 1 + 4 + 5 = 10.
//         /    \        /    \
//      4: 2    5: 3  6: 4    7: 3  The blocks, each with its size
import { int, multiply, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';
import { modMultiply } from '@adventkit/lib/numbers';
import { BlockList } from './block-list.js';

export { generate } from './generate.js';

export default class GrovePositioningSystem extends Solution<number[]> {
  static parseOnce = true;

  parse(input: Input): number[] {
    const values = input.each`${int}`.map(([value]) => value);
    const [zero, lastZero] = [values.indexOf(0), values.lastIndexOf(0)];
    if (zero < 0) input.fail('expected a 0 to count from. Was the input cut short?');
    if (lastZero !== zero) input.record(lastZero).fail('expected only one 0');
    return values;
  }

  part1(values: number[]): Integer {
    return groveCoordinates(values, 1, 1);
  }

  part2(values: number[]): Integer {
    return groveCoordinates(values, 811_589_153, 10);
  }
}

function groveCoordinates(values: number[], key: number, rounds: number): Integer {
  const others = Math.max(values.length - 1, 1);
  const shifts = Int32Array.from(values, (value) => modMultiply(value, key, others));
  const list = new BlockList(values.length);
  for (let round = 0; round < rounds; round++) {
    for (let item = 0; item < shifts.length; item++)
      list.insert(item, (list.remove(item) + shifts[item]!) % others);
  }
  const mixed = list.items();
  const zero = mixed.indexOf(values.indexOf(0));
  return exactSum([1000, 2000, 3000], (offset) =>
    multiply(values[mixed[(zero + offset) % mixed.length]!]!, key),
  );
}
