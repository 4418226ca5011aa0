import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  [22, 27, -10, -5],
  [-12, -7, -6, -2],
  [5, 11, 3, 9],
  [-3, 4, -7, -7],
  [7, 9, -4, 4],
  [0, 0, 5, 5],
])('agrees with firing every shot at x=%i..%i, y=%i..%i', async (left, right, bottom, top) => {
  const peaks = [];
  for (let forward = -13; forward <= 28; forward++) {
    for (let upward = -11; upward <= 20; upward++) {
      let [x, y, dx, dy, peak, hits] = [0, 0, forward, upward, 0, false];
      while (y >= bottom || dy > 0) {
        x += dx;
        y += dy--;
        dx += Number(dx < 0) - Number(dx > 0);
        if (y > peak) peak = y;
        hits ||= x >= left && x <= right && y >= bottom && y <= top;
      }
      if (hits) peaks.push(peak);
    }
  }
  expect(await solve(Day, `target area: x=${left}..${right}, y=${bottom}..${top}`)).toEqual({
    part1: String(Math.max(...peaks)),
    part2: String(peaks.length),
  });
});

test('a target with endless shots is refused', async () => {
  await expect(solve(Day, 'target area: x=5..7, y=-1..1')).rejects.toThrow(/any height/);
});
