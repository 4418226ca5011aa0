import { mistakes } from '@adventkit/core';
import { contains, count, sum, type Interval } from '@adventkit/lib';
import Day from './index.js';

const isAtMost = (a: number, b: number): boolean => String(a) <= String(b);
const holds = (a: Interval, b: Interval): boolean => isAtMost(a.first, b.first) && isAtMost(b.last, a.last);

export default mistakes(Day, [
  {
    name: 'numbers compared as text',
    if: 'the section numbers are compared as text, so that 10 comes before 9',
    part1: (assignments) => count(assignments, ([a, b]) => holds(a, b) || holds(b, a)),
    part2: (assignments) =>
      count(assignments, ([a, b]) => isAtMost(a.first, b.last) && isAtMost(b.first, a.last)),
  },
  {
    name: 'equal ranges count twice',
    if: 'a pair of equal ranges is counted twice, since each contains the other',
    part1: (assignments) => sum(assignments, ([a, b]) => Number(contains(a, b)) + Number(contains(b, a))),
  },
  {
    name: 'only the ends of the second range',
    if: 'only the ends of the second range are looked for in the first, which misses a first that lies inside the second',
    part2: (assignments) => count(assignments, ([a, b]) => contains(a, b.first) || contains(a, b.last)),
  },
]);
