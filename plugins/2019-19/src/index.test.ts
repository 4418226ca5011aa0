import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

/** The beam from `y = upper * x / 100` to `y = lower * x / 100`. */
const beam = (upper, lower) =>
  `3,50,3,51,102,100,51,51,102,${upper},50,52,7,51,52,52,102,${lower},50,53,7,53,51,53,1,52,53,50,108,0,50,50,4,50,99`;

test.each([
  [21, 27],
  [103, 112],
  [310, 390],
  [0, 50],
])('the square is found between slopes of %i and %i hundredths', async (upper, lower) => {
  const fits = (x, y) => 100 * y >= upper * (x + 4) && 100 * (y + 4) <= lower * x;
  const places = Array.from({ length: 150 * 150 }, (_, i) => [Math.floor(i / 150), i % 150]);
  const [x, y] = places.find((place) => fits(...place));
  expect(await solve(Day, beam(upper, lower), { part: 2, params: { ship: 5 } })).toEqual({
    part2: `${10_000 * x + y}`,
  });
});

test('a beam that never widens is refused', async () => {
  await expect(solve(Day, beam(100, 100), { part: 2 })).rejects.toThrow(/widens/);
});
