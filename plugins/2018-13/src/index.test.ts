import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const LOOP = '/>>->--\\\n\\------/';

test('a cart runs into one that has yet to move, and the last ends its tick', async () => {
  expect(await solve(Day, LOOP)).toEqual({ part1: '2,0', part2: '5,0' });
});

test('rows of spaces above the tracks count towards y', async () => {
  expect(await solve(Day, `        \n \n${LOOP}`)).toEqual({ part1: '2,2', part2: '5,2' });
});

test('an empty first line may have been such a row, and gets a warning', async () => {
  expect(await solve(Day, `\n${LOOP}`, { part: 1 })).toEqual({
    part1: '2,0',
    warnings: [expect.stringContaining('add 1 to y')],
  });
});

test.each([
  ['<-->', 1, 1],
  ['/><-\\\n\\- -/', 2, 3],
  ['/><-\\\n|   |', 2, 1],
  ['/><--\n\\---/', 1, 5],
  ['/><\\\n \\--/', 2, 1],
])('the open track %j is refused, even if no cart gets there', async (text, line, column) => {
  const message = expect.stringContaining('the track is open');
  await expect(solve(Day, text, { part: 1 })).rejects.toMatchObject({ message, line, column });
});
