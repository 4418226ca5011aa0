import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('it agrees with a walk cell by cell on wires that overlap and come back to the port', async () => {
  const random = new Random(3);
  const steps = { U: [0, 1], D: [0, -1], L: [-1, 0], R: [1, 0] };
  for (let round = 0; round < 60; round++) {
    const wires = [0, 1].map(() => Array.from({ length: 6 }, () => random.pick('UDLR') + random.int(1, 4)));
    const [a, b] = wires.map((moves) => {
      const seen = new Map();
      let [x, y, total] = [0, 0, 0];
      for (const [way, length] of moves) {
        for (let i = 0; i < +length; i++) {
          [x, y, total] = [x + steps[way][0], y + steps[way][1], total + 1];
          if ((x || y) && !seen.has(`${x},${y}`)) seen.set(`${x},${y}`, [Math.abs(x) + Math.abs(y), total]);
        }
      }
      return seen;
    });
    const shared = [...a.keys()].filter((key) => b.has(key));
    if (shared.length === 0) continue;
    expect(await solve(Day, wires.join('\n'))).toEqual({
      part1: `${Math.min(...shared.map((key) => a.get(key)[0]))}`,
      part2: `${Math.min(...shared.map((key) => a.get(key)[1] + b.get(key)[1]))}`,
    });
  }
});
