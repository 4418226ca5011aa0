import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['Hello\n', /describe a room/],
  ['== Hall ==\nDoors here lead:\n- east\n', /a room to the east/],
])('a program that only says %j is refused', async (text, message) => {
  const program = [...text].map((mark) => `104,${mark.charCodeAt(0)}`);
  await expect(solve(Day, `${program},99`)).rejects.toThrow(message);
});
