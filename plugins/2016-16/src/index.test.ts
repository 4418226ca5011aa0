import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a disk of odd length is refused', async () => {
  await expect(solve(Day, '1', { params: { firstDisk: 7 } })).rejects.toThrow(/length 7 has no checksum/);
});
