import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

test('the rules may run in a circle that no update holds', async () => {
  const text = '1|2\n2|3\n1|3\n3|4\n2|4\n4|1\n\n1,2,3\n4,2,3';
  expect(await solve(Day, text)).toEqual({ part1: '2', part2: '3' });
});

test('part 1 sees a broken rule between pages that are apart', async () => {
  expect(await solve(Day, '1|3\n\n3,2,1\n1,5,3', { part: 1 })).toEqual({ part1: '5' });
});

test.each([
  ['1|2\n2|3\n3|4\n4|5\n\n5,1,4,2,3', '3'],
  ['1|3\n2|3\n3|4\n3|5\n\n5,4,1,2,3', '3'],
])('chains of rules settle the middle of %j', async (text, part2) => {
  expect(await solve(Day, text)).toEqual({ part1: '0', part2 });
});

test.each([
  ['1|3\n\n3,2,1', /do not settle/],
  ['1|2\n1|3\n\n3,2,1', /do not settle/],
  ['1|2\n2|3\n3|1\n\n1,2,3', /circle/],
  ['1|2\n\n2,1,1', /twice/],
])('part 2 refuses %j', async (text, reason) => {
  await expect(solve(Day, text, { part: 2 })).rejects.toThrow(reason);
});

test('in a cut input, every two pages of an update need a rule', () => {
  expect(['1|2\n2|3\n1|3\n\n3,2,1', '1|2\n2|3\n\n3,2,1'].map(allowsCut)).toEqual([true, false]);
});
