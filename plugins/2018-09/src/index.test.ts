import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('the tape agrees with a plain circle, wherever the game ends', async () => {
  const [circle, scores] = [[0], Array(7).fill(0)];
  for (let marble = 1, current = 0; marble < 700; marble++) {
    if (marble % 23 === 0) {
      current = (current - 7 + circle.length) % circle.length;
      scores[marble % 7] += marble + circle.splice(current, 1)[0];
    } else circle.splice((current = ((current + 1) % circle.length) + 1), 0, marble);
    if ((marble + 1) % 23 > 1) continue;
    const found = await solve(Day, `7 players; last marble is worth ${marble} points`, { part: 1 });
    expect(found).toEqual({ part1: String(Math.max(...scores)) });
  }
});
