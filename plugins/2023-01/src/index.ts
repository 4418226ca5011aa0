// Trebuchet?!: https://adventofcode.com/2023/day/1
// Spelled digits may overlap, as in "twone". A lookahead takes no characters, so it finds both.
import { Solution, type Input } from '@adventkit/core';
import { NAMES } from './names.js';

export { generate } from './generate.js';

export default class Trebuchet extends Solution<Input[]> {
  parse(input: Input): Input[] {
    return input.records().map((line) => line.match(/([a-z\d]+)/, 'lower-case letters and digits')[0]);
  }

  part1(lines: Input[]): number {
    return calibrate(lines, /(\d)/g);
  }

  part2(lines: Input[]): number {
    return calibrate(lines, new RegExp(`(?=(\\d|${NAMES.join('|')}))`, 'g'));
  }
}

function calibrate(lines: Input[], digit: RegExp): number {
  return lines.reduce((sum, line) => {
    const values = Array.from(
      line.text.matchAll(digit),
      ([, text]) => NAMES.indexOf(text!) + 1 || Number(text),
    );
    if (values.length === 0) line.fail('this line has no digit');
    return sum + 10 * values[0]! + values.at(-1)!;
  }, 0);
}
