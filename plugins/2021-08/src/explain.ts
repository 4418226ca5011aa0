import { working } from '@adventkit/core';
import { count, sortBy, sum } from '@adventkit/lib';
import { DIGITS } from './digits.js';
import Day from './index.js';

const BY_LENGTH: Record<number, number> = { 2: 1, 3: 7, 4: 4, 7: 8 };

/** A pattern's length, and how many wires it shares with the 1 and with the 4. No two digits are alike in all three. */
function traitsOf(pattern: string, ten: string[]): string {
  const sharedWith = (length: number): number =>
    count(
      ten.find((other) => other.length === length)!,
      (wire) => pattern.includes(wire),
    );
  return [pattern.length, sharedWith(2), sharedWith(4)].join();
}

export default working(Day, {
  parse: (input) =>
    input
      .records()
      .map(({ text }) => text.match(/[a-g]+/g)!)
      .map((words) => ({ ten: words.slice(0, 10), output: words.slice(10) })),
  part1: (displays, show) =>
    sum(displays, ({ output }) => {
      const easy = output.flatMap(({ length }) => BY_LENGTH[length] ?? []);
      show.row({ output: output.join(' '), 'known by length': easy, count: easy.length });
      return easy.length;
    }),
  part2(displays, show) {
    const traits = DIGITS.map((pattern) => traitsOf(pattern, DIGITS));
    return sum(displays, ({ ten, output }) => {
      const digitOf = (pattern: string): number => traits.indexOf(traitsOf(pattern, ten));
      const value = output.map(digitOf).join('');
      show.row({ output: output.join(' '), value, 'patterns of 0 to 9': sortBy(ten, digitOf).join(' ') });
      return Number(value);
    });
  },
});
