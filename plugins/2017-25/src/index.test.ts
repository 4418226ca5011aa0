import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each(['left', 'right'])('the cursor can go any distance to the %s', async (side) => {
  const rule = (value) =>
    `If the current value is ${value}:\n- Write the value 1.\n- Move one slot to the ${side}.\n- Continue with state Z.`;
  const text = `Begin in state Z.\nPerform a diagnostic checksum after 50001 steps.\n\nIn state Z:\n${rule(0)}\n${rule(1)}`;
  expect(await solve(Day, text)).toEqual({ part1: '50001' });
});
