import { mistakes } from '@adventkit/core';
import Working, { pixelsOn } from './explain.js';

const threeFirst = (width: number): number => (width % 3 === 0 ? 3 : 2);

export default mistakes(Working, [
  {
    name: 'threes before twos',
    if: 'an image whose size divides by both 2 and 3 is cut into squares of 3',
    part1: (book, show, { iterations }) => pixelsOn(book, show, iterations, threeFirst),
    part2: (book, show, { moreIterations }) => pixelsOn(book, show, moreIterations, threeFirst),
  },
]);
