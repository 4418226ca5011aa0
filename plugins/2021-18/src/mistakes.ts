import { mistakes } from '@adventkit/core';
import { max, pairs } from '@adventkit/lib';
import { Adder } from './adder.js';
import Working, { add, magnitude, tooDeep, tooLarge, type Tokens } from './explain.js';
import Day from './index.js';

const adder = new Adder();

export default [
  ...mistakes(Working, [
    {
      name: 'splits before explosions',
      if: 'a number splits as soon as it is the leftmost thing to reduce, though a pair further right is waiting to explode',
      failsExamples: [1],
      part1(numbers, show) {
        const toExplode = (tokens: Tokens): number =>
          tooLarge(tokens.slice(0, tooDeep(tokens))) < 0 ? tooDeep(tokens) : -1;
        return magnitude(numbers.reduce((total, number) => add(total, number, show, toExplode)));
      },
    },
  ]),
  ...mistakes(Day, [
    {
      name: 'one order only',
      if: 'two numbers are added only in the order in which they are listed',
      part2: (terms) => max(pairs(terms), ([a, b]) => adder.magnitudeOfSum(a, b)),
    },
  ]),
];
