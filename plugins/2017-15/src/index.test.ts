import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('stretches join up as one plain run does', async () => {
  const judge = (pairs, multipleA, multipleB) => {
    let [a, b, matches] = [2147483646, 12345, 0];
    for (let pair = 0; pair < pairs; pair++) {
      do a = (a * 16807) % 2147483647;
      while (a % multipleA);
      do b = (b * 48271) % 2147483647;
      while (b % multipleB);
      if (a % 65536 === b % 65536) matches++;
    }
    return String(matches);
  };
  const text = 'Generator A starts with 2147483646\nGenerator B starts with 12345';
  const answers = await solve(Day, text, { params: { pairs: 550_001, pickyPairs: 70_001 } });
  expect(answers).toEqual({ part1: judge(550_001, 1, 1), part2: judge(70_001, 4, 8) });
});
