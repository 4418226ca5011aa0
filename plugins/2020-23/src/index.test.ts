import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('added cups agree with moving them in a list', async () => {
  const cups = [...'52413', 6, 7, 8, 9, 10, 11, 12].map(Number);
  for (let move = 0; move < 200; move++) {
    const [current, ...held] = cups.splice(0, 4);
    const lower = cups.filter((cup) => cup < current);
    cups.splice(cups.indexOf(Math.max(...(lower.length > 0 ? lower : cups))) + 1, 0, ...held);
    cups.push(current);
  }
  const after = (steps) => cups[(cups.indexOf(1) + steps) % cups.length];
  const { part2 } = await solve(Day, '52413', { params: { longGame: 200, cups: 12 } });
  expect(part2).toBe(String(after(1) * after(2)));
});
