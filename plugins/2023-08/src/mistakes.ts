import { mistakes } from '@adventkit/core';
import { exactProduct } from '@adventkit/lib';
import Working, { periods } from './explain.js';

export default mistakes(Working, [
  {
    name: 'steps multiplied',
    if: "the ghosts' steps are multiplied together, though they have a common factor",
    part2: (network, show) => exactProduct(periods(network, show)),
  },
]);
