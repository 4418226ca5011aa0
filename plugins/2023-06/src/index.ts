// Wait For It: https://adventofcode.com/2023/day/6
// A hold of h wins if h(time - h) > record, which is (2h - time)² < time² - 4 record. So the winners are the values of
// 2h - time that lie within a square root of 0 and share the parity of the time. An integer root keeps that exact.
//
//   time 7, record 9:   hold         0   1   2   3   4   5   6   7
//                       2h - time   -7  -5  -3  -1   1   3   5   7     four have a square below 49 - 36 = 13
import { chars, here, list, Solution, type Input, type Integer } from '@adventkit/core';
import { exactProduct } from '@adventkit/lib/collections';
import { squareRoot } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

/** The numbers stay text, since part 2 joins their digits. */
interface Sheet {
  readonly times: string[];
  readonly records: string[];
}

const numbers = list(chars('0123456789', 'a number'));

export default class WaitForIt extends Solution<Sheet> {
  static parseOnce = true;

  parse(input: Input): Sheet {
    const [times, place, records] = input.read`Time: ${numbers}\n${here}Distance: ${numbers}`;
    if (records.length !== times.length) {
      place.fail(`expected ${times.length} distances, one for each time, found ${records.length}`);
    }
    return { times, records };
  }

  part1({ times, records }: Sheet): Integer {
    return exactProduct(times, (time, race) => waysToWin(BigInt(time), BigInt(records[race]!)));
  }

  part2({ times, records }: Sheet): Integer {
    return waysToWin(BigInt(times.join('')), BigInt(records.join('')));
  }
}

function waysToWin(time: bigint, record: bigint): bigint {
  const room = time * time - 4n * record;
  if (room <= 0n) return 0n;
  const reach = squareRoot(room - 1n);
  return reach % 2n === time % 2n ? reach + 1n : reach;
}
