import { mistakes } from '@adventkit/core';
import { count } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'more than 1000 doors',
    if: 'a room that is exactly 1000 doors away is not counted',
    failsExamples: [3],
    part2: (distances, _show, { far }) => count(distances, (doors) => doors > far),
  },
]);
