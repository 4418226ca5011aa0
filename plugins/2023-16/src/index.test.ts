import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the first tile already turns the beam', async () => {
  expect((await solve(Day, '\\..\n...')).part1).toBe('2');
});

test('a beam that comes round to the end of its own splitter stops', async () => {
  expect(await solve(Day, '.\\.\n/-\\\n\\./')).toEqual({ part1: '8', part2: '8' });
});
