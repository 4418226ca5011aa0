import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { mostGeodes } from './factory.js';
import Day, { generate } from './index.js';

testExamples(Day);

/** Every order of robots, with no pruning. */
function everyOrder(costs, left, stock, robots) {
  let best = stock[3] + left * robots[3];
  costs.forEach((cost, kind) => {
    const wait =
      1 + Math.max(...cost.map((n, i) => (n > stock[i] ? Math.ceil((n - stock[i]) / robots[i]) : 0)));
    if (wait >= left) return;
    const then = stock.map((n, i) => n + wait * robots[i] - cost[i]);
    best = Math.max(best, everyOrder(costs, left - wait, then, robots.with(kind, robots[kind] + 1)));
  });
  return best;
}

test.each([1, 2, 3, 4, 5, 6])('pruning loses no plan, with seed %i', (seed) => {
  const random = new Random(seed);
  const [oreOre, clayOre, obsidianOre, obsidianClay, geodeOre, geodeObsidian] = [2, 2, 1, 1, 1, 1].map(
    (least) => random.int(least, 3),
  );
  const costs = [
    [oreOre, 0, 0, 0],
    [clayOre, 0, 0, 0],
    [obsidianOre, obsidianClay, 0, 0],
    [geodeOre, 0, geodeObsidian, 0],
  ];
  const blueprint = { oreOre, clayOre, obsidianOre, obsidianClay, geodeOre, geodeObsidian };
  expect(mostGeodes(blueprint, 13)).toBe(everyOrder(costs, 13, [0, 0, 0, 0], [1, 0, 0, 0]));
});

test('a blueprint may be spread over lines', async () => {
  const text = generate(new Random(1), 0.002);
  expect(await solve(Day, text.replaceAll(' Each', '\n  Each'), { part: 1 })).toEqual(
    await solve(Day, text, { part: 1 }),
  );
});

test('a small generated input has under 400 characters', () => {
  for (let seed = 1; seed <= 10; seed++) expect(generate(new Random(seed), 0.01).length).toBeLessThan(400);
});
