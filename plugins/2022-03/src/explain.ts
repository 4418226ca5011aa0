import { working } from '@adventkit/core';
import { chunks, sum } from '@adventkit/lib';
import Day from './index.js';

const ITEMS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

function shared(lists: string[]): { item: string; priority: number } {
  const item = [...ITEMS].find((kind) => lists.every((list) => list.includes(kind)))!;
  return { item, priority: ITEMS.indexOf(item) + 1 };
}

export default working(Day, {
  part1: (rucksacks, show) =>
    sum(rucksacks, ([, items]) => {
      const [first, second] = [items.slice(0, items.length / 2), items.slice(items.length / 2)];
      const { item, priority } = shared([first, second]);
      show.row({ 'first compartment': first, 'second compartment': second, 'in both': item, priority });
      return priority;
    }),
  part2: (rucksacks, show) =>
    sum(chunks(rucksacks, 3), (group, index) => {
      const { item, priority } = shared(group.map(([, items]) => items));
      show.row({ lines: `${3 * index + 1} to ${3 * index + 3}`, badge: item, priority });
      return priority;
    }),
});
