import { mistakes } from '@adventkit/core';
import { manhattan, ValueSet } from '@adventkit/lib';
import Working, { deliveries } from './explain.js';

const BOTH = ['Santa', 'Robo-Santa'];

export default mistakes(Working, [
  {
    name: 'a count for each Santa',
    if: "each Santa's houses are counted apart and added, with only the start taken as shared",
    part2(moves) {
      const later = deliveries(moves, BOTH).filter(({ house }) => manhattan(house) > 0);
      return 1 + new ValueSet(later.map(({ by, house }) => [by, house])).size;
    },
  },
  {
    name: 'coordinates run together',
    if: "a house's x and y are joined with nothing between, so that 1,11 and 11,1 are one house",
    part1: (moves) => new Set(deliveries(moves, ['Santa']).map(({ house }) => `${house.x}${-house.y}`)).size,
  },
]);
