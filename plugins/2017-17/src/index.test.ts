import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([0, 1, 2, 7, 1000])('%i steps agree with a real buffer', async (steps) => {
  const buffer = [0];
  let place = 0;
  for (let value = 1; value <= 500; value++) buffer.splice((place = ((place + steps) % value) + 1), 0, value);
  const answers = await solve(Day, String(steps), { params: { insertions: 500, angryInsertions: 500 } });
  expect(answers).toEqual({ part1: String(buffer[(place + 1) % 501]), part2: String(buffer[1]) });
});
