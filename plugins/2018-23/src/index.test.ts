import { Random, solve } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const textOf = (bots) => bots.map(([x, y, z, r]) => `pos=<${x},${y},${z}>, r=${r}`).join('\n');

test('the search agrees with trying every point, ties included', async () => {
  const random = new Random(1);
  const { abs } = Math;
  for (let round = 0; round < 40; round++) {
    const bots = times(random.int(1, 8), () => [...times(3, () => random.int(-3, 3)), random.int(0, 4)]);
    let [most, nearest] = [0, 0];
    // A point outside the bots' own box is bettered by one inside it.
    for (let cell = 0; cell < 7 ** 3; cell++) {
      const [x, y, z] = [1, 7, 49].map((unit) => (((cell / unit) | 0) % 7) - 3);
      const count = bots.filter(
        (bot) => abs(bot[0] - x) + abs(bot[1] - y) + abs(bot[2] - z) <= bot[3],
      ).length;
      const distance = abs(x) + abs(y) + abs(z);
      if (count > most || (count === most && distance < nearest)) [most, nearest] = [count, distance];
    }
    expect(await solve(Day, textOf(bots), { part: 2 })).toEqual({ part2: String(nearest) });
  }
});

test('vast faces that almost touch take no longer', async () => {
  const bots = [
    [1e9, 1e9, 1e9, 15e8],
    [2e9, 2e9, 2e9, 15e8 - 1],
  ];
  expect(await solve(Day, textOf(bots), { part: 2 })).toEqual({ part2: String(15e8) });
});
