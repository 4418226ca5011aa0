import { Progress, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a long game reports its progress', async () => {
  const update = jest.fn();
  await solve(Day, '4,1,7', { part: 2, params: { longGame: 300_000 }, replace: [[Progress, { update }]] });
  expect(update.mock.calls).toEqual([[2 ** 18, 300_000]]);
});

test('large numbers are remembered, from the start or from the game', async () => {
  const spokenAt = new Map([[70_000, 1]]);
  let number = 0;
  for (let turn = 2; turn < 300_000; turn++) {
    const last = spokenAt.get(number) ?? turn;
    spokenAt.set(number, turn);
    number = turn - last;
  }
  expect((await solve(Day, '70000,0', { params: { longGame: 300_000 } })).part2).toBe(String(number));
});
