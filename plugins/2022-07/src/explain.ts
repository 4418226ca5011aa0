import { working, type Show } from '@adventkit/core';
import { Counter, min, range, sum } from '@adventkit/lib';
import Day from './index.js';

const fullPath = (names: string[]): string => `/${names.join('/')}`;

/** A file counts towards every directory on the way to it, and only the first time that it is listed. */
export function sizesOf(session: string[][], nameOf = fullPath): Counter<string> {
  const sizes = new Counter<string>();
  const files = new Set<string>();
  let path: string[] = [];
  for (const [first, second, target] of session) {
    if (first === '$' && second === 'cd') {
      if (target === '..') path.pop();
      else path = target === '/' ? [] : [...path, target!];
    } else if (first !== '$' && first !== 'dir' && !files.has(fullPath([...path, second!]))) {
      files.add(fullPath([...path, second!]));
      for (const depth of range(path.length + 1)) sizes.add(nameOf(path.slice(0, depth)), Number(first));
    }
  }
  return sizes;
}

export function smallTotal(sizes: Counter<string>, show: Show): number {
  return sum(sizes, ([directory, size]) => {
    show.row({ size, 'at most 100000': size <= 100_000, directory });
    return size <= 100_000 ? size : 0;
  });
}

export function smallestToDelete(sizes: Counter<string>, show: Show): number {
  const free = 70_000_000 - sizes.get('/');
  const needed = 30_000_000 - free;
  show.note(`The files take ${sizes.get('/')}, which leaves ${free} free. The update needs ${needed} more.`);
  for (const [directory, size] of sizes.mostCommon())
    show.row({ size, 'is enough': size >= needed, directory });
  return min([...sizes.values()].filter((size) => size >= needed));
}

export default working(Day, {
  parse: (input) => input.records().map(({ text }) => text.trim().split(/\s+/)),
  part1: (session, show) => smallTotal(sizesOf(session), show),
  part2: (session, show) => smallestToDelete(sizesOf(session), show),
});
