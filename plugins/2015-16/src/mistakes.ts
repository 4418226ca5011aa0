import { mistakes } from '@adventkit/core';
import Working, { findAunt } from './explain.js';
import { fitsExactly, fitsRanges } from './readings.js';

export default mistakes(Working, [
  {
    name: 'zero is forgotten',
    if: 'an amount of 0 is taken for one that is not remembered, and the first aunt who then fits is chosen',
    part1: (family, show) => findAunt(family, show, (memory) => memory[1] === 0 || fitsExactly(memory)),
    part2: (family, show) => findAunt(family, show, (memory) => memory[1] === 0 || fitsRanges(memory)),
  },
  {
    name: 'ranges hold the reading',
    if: 'an amount that equals the reading still fits where it must be greater or fewer, and the first aunt who then fits is chosen',
    part2: (family, show) => findAunt(family, show, (memory) => fitsExactly(memory) || fitsRanges(memory)),
  },
]);
