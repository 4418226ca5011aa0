import { mistakes } from '@adventkit/core';
import { product } from '@adventkit/lib';
import Working, { connect } from './explain.js';
import { squaredDistance } from './pairs.js';

export default mistakes(Working, [
  {
    name: 'distances in 32 bits',
    if: 'a squared distance is kept in a signed 32-bit integer, where that of two far boxes overflows',
    part1: (boxes, show, { connections }) =>
      product(connect(boxes, show, connections, (a, b) => squaredDistance(a, b) | 0).sizes.slice(0, 3)),
  },
]);
