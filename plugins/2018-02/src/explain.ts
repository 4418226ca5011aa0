import { working } from '@adventkit/core';
import { count, Counter, pairs } from '@adventkit/lib';
import Day from './index.js';

export function lettersWith(id: string, copies: number): string[] {
  return [...new Counter(id)].filter(([, found]) => found === copies).map(([letter]) => letter);
}

export const commonTo = (a: string, b: string): string[] => [...a].filter((letter, at) => letter === b[at]);

export function closePair(ids: string[]): [string, string] {
  return pairs(ids).find(([a, b]) => a.length === b.length && commonTo(a, b).length === a.length - 1)!;
}

export default working(Day, {
  part1(ids, show) {
    show.table(
      ids.map((id) => ({
        id,
        'exactly twice': lettersWith(id, 2),
        'exactly three times': lettersWith(id, 3),
      })),
    );
    const [twos, threes] = [2, 3].map((copies) => count(ids, (id) => lettersWith(id, copies).length > 0));
    show.note(`${twos} ids have a letter twice, and ${threes} have one three times.`);
    return twos! * threes!;
  },
  part2(ids, show) {
    const [a, b] = closePair(ids);
    const at = [...a].findIndex((letter, index) => letter !== b[index]);
    show.table([a, b].map((id) => ({ line: ids.indexOf(id) + 1, id, [`letter ${at + 1}`]: id[at] })));
    return commonTo(a, b).join('');
  },
});
