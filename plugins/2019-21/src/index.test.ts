import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a fall is refused, with its hull', async () => {
  const picture = [...'@....\n##..#\n'].map((mark) => `104,${mark.charCodeAt(0)}`);
  await expect(solve(Day, `${picture},99`)).rejects.toThrow(/cannot cross, ##\.\.#/);
});
