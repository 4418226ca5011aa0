import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('best paths may reach the end facing different ways', async () => {
  expect(await solve(Day, '...\nS#E\n...')).toEqual({ part1: '3004', part2: '8' });
});

test('a worse arrival at the end does not count', async () => {
  expect(await solve(Day, '..E\n.#.\nS..')).toEqual({ part1: '1004', part2: '5' });
});

test('a maze with no way through is refused at its end', async () => {
  await expect(solve(Day, 'S#E')).rejects.toMatchObject({
    message: expect.stringMatching(/no path/),
    column: 3,
  });
});
