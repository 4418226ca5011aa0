import { mistakes } from '@adventkit/core';
import { sortBy } from '@adventkit/lib';
import Working, { calibrate, numerals } from './explain.js';
import { NAMES } from './names.js';

const NAME = new RegExp(NAMES.join('|'), 'g');
const SPELLINGS = NAMES.flatMap((name, index) =>
  [name, String(index + 1)].map((text) => ({ text, digit: index + 1 })),
);

export default mistakes(Working, [
  {
    name: 'overlapping matches',
    if: 'two names cannot share a letter, so that "twone" ends in a 2 and not a 1',
    failsExamples: [2],
    part2: (lines, show) =>
      calibrate(lines, show, (line) =>
        numerals(line.replace(NAME, (name) => String(NAMES.indexOf(name) + 1))),
      ),
  },
  {
    name: 'names replaced in turn',
    if: 'the names are replaced by digits from "one" to "nine", so that "eightwo" loses its 8',
    failsExamples: [2],
    part2: (lines, show) =>
      calibrate(lines, show, (line) =>
        numerals(NAMES.reduce((text, name, index) => text.replaceAll(name, String(index + 1)), line)),
      ),
  },
  {
    name: 'only the first of each',
    if: 'each digit and name is found only where it first stands, so that one that comes again at the end is missed',
    part2: (lines, show) =>
      calibrate(lines, show, (line) => {
        const found = SPELLINGS.filter(({ text }) => line.includes(text));
        return sortBy(found, ({ text }) => line.indexOf(text)).map(({ digit }) => digit);
      }),
  },
  {
    name: 'a lone digit used once',
    if: 'a line with only one digit counts as that digit, 7 and not 77',
    failsExamples: [1],
    part1: (lines, show) =>
      calibrate(lines, show, (line) => (numerals(line).length > 1 ? numerals(line) : [0, ...numerals(line)])),
  },
]);
