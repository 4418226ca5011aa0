import { add, multiply, working, type Integer, type Show } from '@adventkit/core';
import { exactSum, mod, range } from '@adventkit/lib';
import Day from './index.js';

/** The number is wrapped, so that two equal ones can be told apart. */
export interface Entry {
  readonly value: number;
}

export const KEY = 811_589_153;

export const RULES = {
  find: (circle: Entry[], entry: Entry): number => circle.indexOf(entry),
  steps: (value: number, _length: number): number => value,
};

export function grove(
  values: number[],
  show: Show,
  key: number,
  rounds: number,
  { find, steps } = RULES,
): Integer {
  show.limit(values.length, 10_000, 'numbers');
  const file = values.map((value) => ({ value }));
  const circle = [...file];
  const fromZero = (offsets: number[]): Integer[] => {
    const zero = circle.findIndex(({ value }) => value === 0);
    return offsets.map((offset) => multiply(circle[(zero + offset) % circle.length]!.value, key));
  };
  const start = range(Math.min(values.length, 20));
  for (let round = 1; round <= rounds; round++) {
    for (const entry of file) {
      const from = find(circle, entry);
      const [taken] = circle.splice(from, 1);
      const to = mod(add(from, multiply(steps(entry.value, file.length), key)), Math.max(circle.length, 1));
      circle.splice(to, 0, taken!);
      if (rounds === 1 && show.isOn) show.row({ moved: entry.value, 'the circle, from 0': fromZero(start) });
    }
    if (rounds > 1) show.row({ round, 'the circle, from 0': fromZero(start) });
  }
  const coordinates = fromZero([1000, 2000, 3000]);
  show.note(`The 1000th, 2000th and 3000th numbers after 0 are ${coordinates.join(', ')}.`);
  return exactSum(coordinates);
}

export default working(Day, {
  part1: (values, show) => grove(values, show, 1, 1),
  part2: (values, show) => grove(values, show, KEY, 10),
});
