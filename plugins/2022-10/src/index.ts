// Cathode-Ray Tube: https://adventofcode.com/2022/day/10
// Both parts read the register's value during each cycle, so that list is the data.
import {
  add,
  either,
  int,
  multiply,
  oneOf,
  pattern,
  Solution,
  type Input,
  type Integer,
} from '@adventkit/core';
import { chunks, exactSum, range } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const WIDTH = 40;
const CYCLES = 6 * WIDTH;

export default class CathodeRayTube extends Solution<Integer[]> {
  static parseOnce = true;

  parse(input: Input): Integer[] {
    const during: Integer[] = [];
    let x: Integer = 1;
    for (const [instruction] of input.each`${either(oneOf('noop'), pattern`addx ${int}`)}`) {
      during.push(x);
      if (instruction === 'noop') continue;
      during.push(x);
      x = add(x, instruction[0]);
    }
    if (during.length < CYCLES)
      input.slice(-1).fail(`the program ends after ${during.length} of ${CYCLES} cycles. Was it cut short?`);
    return during.slice(0, CYCLES);
  }

  part1(during: Integer[]): Integer {
    return exactSum(range(20, CYCLES, WIDTH), (cycle) => multiply(cycle, during[cycle - 1]!));
  }

  part2(during: Integer[]): string {
    const pixel = (x: Integer, column: number): string => (Math.abs(Number(x) - column) <= 1 ? '#' : '.');
    return chunks(during, WIDTH)
      .map((row) => row.map(pixel).join(''))
      .join('\n');
  }
}
