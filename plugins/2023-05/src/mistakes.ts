import { mistakes, type DataOf } from '@adventkit/core';
import Working, { lowestOfRanges, lowestOfSeeds } from './explain.js';
import Day from './index.js';

function stretched({ seeds, maps }: DataOf<typeof Day>): DataOf<typeof Day> {
  return { seeds, maps: maps.map((rules) => rules.map((rule) => ({ ...rule, last: rule.last + 1 }))) };
}

export default mistakes(Working, [
  {
    name: 'a range that is one too long',
    if: 'a rule also covers the number at its start plus its length',
    failsExamples: [1],
    part1: (almanac, show) => lowestOfSeeds(stretched(almanac), show),
    part2: (almanac, show) => lowestOfRanges(stretched(almanac), show),
  },
]);
