import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['100 presses are allowed', [2, 1, 1, 2, 201, 102], '301'],
  ['101 presses are not', [2, 1, 1, 2, 203, 103], '0'],
  ['presses cannot be negative', [2, 1, 1, 2, 9, 3], '0'],
  ['of parallel buttons, B may be cheaper', [2, 2, 1, 1, 10, 10], '10'],
  ['of parallel buttons, A may be cheaper', [7, 7, 2, 2, 20, 20], '9'],
  ['parallel buttons may miss the prize', [2, 2, 1, 1, 10, 11], '0'],
])('%s', async (_, [ax, ay, bx, by, x, y], part1) => {
  const text = `Button A: X+${ax}, Y+${ay}\nButton B: X+${bx}, Y+${by}\nPrize: X=${x}, Y=${y}`;
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1 });
});

test('parallel buttons reach a far prize', async () => {
  const { part2 } = await solve(Day, 'Button A: X+10, Y+10\nButton B: X+1, Y+1\nPrize: X=3, Y=3');
  expect(part2).toBe('3000000000003');
});
