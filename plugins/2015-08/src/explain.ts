import { working, type Show } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Day from './index.js';

/** The characters that a string holds, with ? for each that is given in hexadecimal. */
function decode(inner: string): string {
  return inner.replace(/\\(x..|.)/gi, (_, escaped: string) => (escaped.length > 1 ? '?' : escaped));
}

export function savedInMemory(lines: string[], show: Show, read = decode): number {
  return sum(lines, (code) => {
    const held = read(code.slice(1, -1));
    const difference = code.length - held.length;
    show.row({ code, 'in code': code.length, holds: held, 'in memory': held.length, difference });
    return difference;
  });
}

export default working(Day, {
  parse: (input) => input.textLines(),
  part1(lines, show) {
    show.note('A ? stands for the one character that a \\x escape gives.');
    return savedInMemory(lines, show);
  },
  part2: (lines, show) =>
    sum(lines, (code) => {
      const encoded = `"${code.replace(/["\\]/g, '\\$&')}"`;
      const difference = encoded.length - code.length;
      show.row({ code, 'in code': code.length, encoded, 'its length': encoded.length, difference });
      return difference;
    }),
});
