import { mistakes } from '@adventkit/core';
import Working, { DIMMERS, follow } from './explain.js';

export default mistakes(Working, [
  {
    name: 'brightness below zero',
    if: 'turning off a dark light takes its brightness below zero',
    part2: (lines, show) =>
      follow(lines, show, 'brightness', { ...DIMMERS, 'turn off': (light) => light - 1 }),
  },
  {
    name: 'off is still dark',
    if: 'turning off a light still takes it straight to zero, however bright it is',
    part2: (lines, show) => follow(lines, show, 'brightness', { ...DIMMERS, 'turn off': () => 0 }),
  },
]);
