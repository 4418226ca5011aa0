import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['3,0,99', /it halts/],
  ['3,0,104,50,104,1,104,2,3,0', /no computer has the address 50/],
  ['3,0,104,5,3,0', /an X and a Y/],
])('%s is refused', async (text, message) => {
  await expect(solve(Day, text)).rejects.toThrow(message);
});
