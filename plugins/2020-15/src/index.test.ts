import { Progress, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a long game reports its progress', async () => {
  const update = jest.fn();
  await solve(Day, '4,1,7', { part: 2, params: { longGame: 300_000 }, replace: [[Progress, { update }]] });
  expect(update.mock.calls).toEqual([[2 ** 18, 300_000]]);
});
