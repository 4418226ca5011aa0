import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the rules may run in a circle that no update holds', async () => {
  const text = '1|2\n2|3\n1|3\n3|4\n2|4\n4|1\n\n1,2,3\n4,2,3';
  expect(await solve(Day, text)).toEqual({ part1: '2', part2: '3' });
});

test('part 1 sees a broken rule between pages that are apart', async () => {
  expect(await solve(Day, '1|3\n\n3,2,1\n1,5,3', { part: 1 })).toEqual({ part1: '5' });
});

test.each(['1|3\n\n3,2,1', '1|2\n2|3\n3|1\n\n1,2,3'])('part 2 refuses an unsettled order', async (text) => {
  await expect(solve(Day, text, { part: 2 })).rejects.toThrow(/a rule for every two/);
});
