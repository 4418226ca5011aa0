import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a passcode that shuts every path in is refused', async () => {
  await expect(solve(Day, 'hijkl')).rejects.toThrow(/no path/);
});
