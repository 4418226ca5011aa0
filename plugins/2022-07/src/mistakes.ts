import { mistakes } from '@adventkit/core';
import Working, { sizesOf, smallestToDelete, smallTotal } from './explain.js';

const lastName = (names: string[]): string => names.at(-1) ?? '/';

export default mistakes(Working, [
  {
    name: 'a folder known by its name alone',
    if: 'directories that have the same name, in different places, are taken for one',
    part1: (session, show) => smallTotal(sizesOf(session, lastName), show),
    part2: (session, show) => smallestToDelete(sizesOf(session, lastName), show),
  },
]);
