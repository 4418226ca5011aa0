import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['#####\n.....\n..#..\n.....\n.....\n.....\n.....', /column 3 .* solid pin/],
  ['#####\n#....\n#....\n#....\n#....\n#....\n#....', /column 1 .* solid pin/],
  ['#####\n.....', /7 rows/],
])('a broken schematic is refused', async (text, message) => {
  await expect(solve(Day, text)).rejects.toThrow(message);
});
