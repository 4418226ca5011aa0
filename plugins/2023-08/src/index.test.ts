import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a ghost whose first arrival is not its period is refused', async () => {
  const text = 'L\n\nAAA = (ZZZ, ZZZ)\nZZZ = (BBB, BBB)\nBBB = (ZZZ, ZZZ)';
  await expect(solve(Day, text, { part: 2 })).rejects.toThrow('even intervals');
});

test('a walk that never ends is refused', async () => {
  await expect(solve(Day, 'L\n\nAAA = (AAA, ZZZ)\nZZZ = (ZZZ, ZZZ)')).rejects.toThrow('never gets');
});
