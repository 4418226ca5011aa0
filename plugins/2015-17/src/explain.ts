import { working, type Show } from '@adventkit/core';
import { min, sortBy } from '@adventkit/lib';
import Day, { readSizes } from './index.js';

/** Every choice of containers that holds exactly so much. The first container is either used or not. */
export function choices([first, ...others]: number[], litres: number): number[][] {
  if (first === undefined || litres < 0) return litres === 0 ? [[]] : [];
  return [...choices(others, litres - first).map((rest) => [first, ...rest]), ...choices(others, litres)];
}

export function withFewest(ways: number[][]): number[][] {
  const fewest = min(
    ways.map(({ length }) => length),
    { default: 0 },
  );
  return ways.filter(({ length }) => length === fewest);
}

function countWays(
  containers: number[],
  show: Show,
  litres: number,
  keep = (ways: number[][]): number[][] => ways,
): number {
  show.limit(containers.length, 22, 'containers');
  const ways = sortBy(keep(choices(containers, litres)), ({ length }) => length);
  show.note(`Each of these holds exactly ${litres} litres. Two containers of one size make different ways.`);
  show.table(ways.map((sizes, index) => ({ way: index + 1, containers: sizes.length, sizes })));
  return ways.length;
}

export default working(Day, {
  parse: (input) => readSizes(input),
  part1: (containers, show, { litres }) => countWays(containers, show, litres),
  part2: (containers, show, { litres }) => countWays(containers, show, litres, withFewest),
});
