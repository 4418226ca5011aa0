import { mistakes } from '@adventkit/core';
import { minBy, range, sum } from '@adventkit/lib';
import { bestRoute, legsOf } from './explain.js';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'the nearest number next',
    if: 'the robot always goes to the nearest number that it has not visited',
    failsExamples: [1],
    part1(steps) {
      const route = [0];
      while (route.length < steps.length) {
        const left = range(steps.length).filter((stop) => !route.includes(stop));
        route.push(minBy(left, (stop) => steps[route.at(-1)!]![stop]!));
      }
      return sum(legsOf(steps, route));
    },
  },
  {
    name: 'the same route, and home',
    if: "the way back to 0 is added to part 1's best route, and no other order is tried",
    failsExamples: [1],
    part2: (steps) => sum(legsOf(steps, [...bestRoute(steps, []), 0])),
  },
]);
