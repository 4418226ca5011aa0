// Docking Data: https://adventofcode.com/2020/day/14
// A write with floating bits covers a cube of addresses, and counts for those that no later write covers. Few cubes
// meet, so that number is found by halving a cube until each half is clear or covered, and no address is ever listed.
//
// With three bits, a write to 1XX and a later one to X10 meet at 110. The first is halved at the bits that the second fixes:
//
//   1XX -+- 1X1           clear: 2 addresses
//        +- 1X0 -+- 100   clear: 1 address
//                +- 110   covered
import {
  between,
  either,
  here,
  multiply,
  pattern,
  Solution,
  token,
  type Input,
  type Integer,
} from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';
import { countUncovered, cubeOf, HALF, join, meets, split, type Halves } from './cube.js';

export { generate } from './generate.js';

interface Mask {
  readonly place: Input;
  readonly ones: Halves;
  readonly floating: Halves;
}

interface Write {
  readonly mask: Mask;
  readonly address: number;
  readonly value: number;
}

export default class DockingData extends Solution<Write[]> {
  static parseOnce = true;

  parse(input: Input): Write[] {
    const number = between(0, HALF * HALF - 1);
    const masking = pattern`mask = ${here}${token(/[01X]{36}/, '36 of 0, 1 or X')}`.map(
      ([place, bits]): Mask => ({ place, ones: bitsOf(bits, '1'), floating: bitsOf(bits, 'X') }),
    );
    const writes: Write[] = [];
    let mask: Mask | undefined;
    for (const [line] of input.each`${either(pattern`mem[${number}] = ${number}`, masking)}`) {
      if (!Array.isArray(line)) mask = line;
      else
        writes.push({ mask: mask ?? input.fail('expected a mask first'), address: line[0], value: line[1] });
    }
    return writes;
  }

  part1(writes: Write[]): Integer {
    const lastWrites = new Map(writes.map((write) => [write.address, write]));
    return exactSum(lastWrites.values(), ({ mask: { ones, floating }, value }) => {
      const { high, low } = split(value);
      return join((high & floating.high) | ones.high, (low & floating.low) | ones.low);
    });
  }

  part2(writes: Write[]): Integer {
    const cubes = writes.map(({ mask, address }) => cubeOf(split(address), mask.ones, mask.floating));
    return exactSum(writes, ({ mask, value }, at) => {
      const cube = cubes[at]!;
      const later = [];
      for (let other = at + 1; other < cubes.length; other++)
        if (meets(cube, cubes[other]!)) later.push(cubes[other]!);
      const kept = countUncovered(cube, later);
      return multiply(
        value,
        kept ?? mask.place.fail('too many floating bits overlap to count. Real masks have at most nine'),
      );
    });
  }
}

function bitsOf(mask: string, mark: string): Halves {
  let bits = 0;
  for (let at = 0; at < mask.length; at++) bits = 2 * bits + Number(mask[at] === mark);
  return split(bits);
}
