import { mistakes, type DataOf, type Integer } from '@adventkit/core';
import { exactSum, max, sum } from '@adventkit/lib';
import Day from './index.js';

type Equations = DataOf<typeof Day>;

/** The total when an equation counts as soon as the day accepts the first few of its numbers. */
function withPrefixes(equations: Equations, part: 'part1' | 'part2'): Integer {
  return exactSum(equations, ([target, numbers]) =>
    max(numbers, (_, last) => new Day()[part]([[target, numbers.slice(0, last + 1)]])),
  );
}

const lastOfEach = (equations: Equations): Equations => [...new Map(equations)];

const withinBounds = (equations: Equations): Equations =>
  equations.filter(
    ([target, numbers]) => sum(numbers) <= target && target <= numbers.reduce((a, b) => a * b),
  );

export default mistakes(Day, [
  {
    name: 'between the sum and the product',
    if: 'a test value below the sum of the numbers or above their product is ruled out, though a 1 lets it be made',
    part1: (equations) => new Day().part1(withinBounds(equations)),
  },
  {
    name: 'the target before the last number',
    if: 'an equation counts as soon as the test value is reached, though some numbers are not yet used',
    part1: (equations) => withPrefixes(equations, 'part1'),
    part2: (equations) => withPrefixes(equations, 'part2'),
  },
  {
    name: 'one equation for each test value',
    if: 'the equations are kept in a map by their test values, so that one replaces another with the same value',
    part1: (equations) => new Day().part1(lastOfEach(equations)),
    part2: (equations) => new Day().part2(lastOfEach(equations)),
  },
]);
