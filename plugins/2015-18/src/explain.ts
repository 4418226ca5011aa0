import { working, type Show } from '@adventkit/core';
import { cartesian, count, Grid, type Point } from '@adventkit/lib';
import Day from './index.js';

export function step(yard: Grid, around = (at: Point): Point[] => yard.surrounding(at)): Grid {
  return yard.map<string>((light, at) => {
    const lit = count(around(at), (other) => yard.at(other) === '#');
    return lit === 3 || (lit === 2 && light === '#') ? '#' : '.';
  });
}

export function lightCorners(yard: Grid): Grid {
  for (const [x, y] of cartesian([0, yard.width - 1], [0, yard.height - 1])) yard.set({ x, y }, '#');
  return yard;
}

export function litAfter(start: Grid, show: Show, steps: number, next: (yard: Grid) => Grid): number {
  const yards = [start];
  while (yards.length <= steps) yards.push(next(yards.at(-1)!));
  show.table(yards.map((yard, index) => ({ 'after step': index, lit: yard.count('#') })));
  yards.forEach((yard, index) => {
    if (index === steps || (index > 0 && index <= 4 && yard.width <= 20)) show.map(`Step ${index}`, yard);
  });
  return yards[steps]!.count('#');
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: (yard, show, { steps }) => litAfter(yard, show, steps, (before) => step(before)),
  part2: (yard, show, { steps }) =>
    litAfter(lightCorners(yard), show, steps, (before) => lightCorners(step(before))),
});
