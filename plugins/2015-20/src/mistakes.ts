import { mistakes } from '@adventkit/core';
import Working, { firstHouse } from './explain.js';

export default mistakes(Working, [
  {
    name: 'tireless elves',
    if: 'the elves leave eleven presents, but never stop',
    part2: (wanted, show) => firstHouse(wanted, show, 11, Infinity),
  },
  {
    name: 'still ten presents',
    if: 'the elves stop after 50 houses, but still leave ten times their number',
    failsExamples: [1],
    part2: (wanted, show) => firstHouse(wanted, show, 10, 50),
  },
  {
    name: 'forty-nine houses',
    if: 'an elf stops before his 50th house',
    part2: (wanted, show) => firstHouse(wanted, show, 11, 49),
  },
]);
