import { working } from '@adventkit/core';
import Day from './index.js';

/** Santa's floor after each bracket. */
function climb(brackets: string): { position: number; bracket: string; floor: number }[] {
  let floor = 0;
  return [...brackets].map((bracket, index) => {
    floor += bracket === '(' ? 1 : -1;
    return { position: index + 1, bracket, floor };
  });
}

export default working(Day, {
  parse: (input) => climb(input.text.trim()),
  part1(steps, show) {
    show.table(steps);
    return steps.at(-1)!.floor;
  },
  part2(steps, show) {
    const { position } = steps.find(({ floor }) => floor === -1)!;
    show.table(steps.slice(0, position));
    return position;
  },
});
