import { mistakes } from '@adventkit/core';
import { times } from '@adventkit/lib';
import Day from './index.js';

export default mistakes(Day, [
  {
    name: 'the last character wins',
    if: 'a later hash overwrites a position that is filled already',
    failsExamples: [1],
    async part2(clue) {
      const password = times(8, () => '_');
      for (let index = 0; password.includes('_'); index++) {
        const [position, character] = await clue(index);
        if (Number(position) < 8) password[Number(position)] = character!;
      }
      return password.join('');
    },
  },
]);
