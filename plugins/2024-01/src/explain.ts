import { multiply, working } from '@adventkit/core';
import { count, exactSum, sortBy, zip } from '@adventkit/lib';
import Day from './index.js';

export default working(Day, {
  part1: ({ left, right }, show) =>
    exactSum(zip(sortBy(left), sortBy(right)), ([a, b]) => {
      show.row({ 'left, sorted': a, 'right, sorted': b, distance: Math.abs(a - b) });
      return Math.abs(a - b);
    }),
  part2: ({ left, right }, show) =>
    exactSum(left, (id) => {
      const appearances = count(right, (other) => other === id);
      show.row({ left: id, 'times on the right': appearances, adds: multiply(id, appearances) });
      return multiply(id, appearances);
    }),
});
