import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('a ghost whose first arrival is not its period is refused', async () => {
  const text = 'L\n\nAAA = (ZZZ, ZZZ)\nZZZ = (BBB, BBB)\nBBB = (ZZZ, ZZZ)';
  await expect(solve(Day, text, { part: 2 })).rejects.toThrow('even intervals');
});

test('a walk that never ends is refused', async () => {
  await expect(solve(Day, 'L\n\nAAA = (AAA, ZZZ)\nZZZ = (ZZZ, ZZZ)')).rejects.toThrow('never gets');
});

test.each([0.002, 0.1, 0.3, 1])('at scale %d, no generated ghost arrives twice before the last', (scale) => {
  const [turns, , ...lines] = generate(new Random(1), scale).split('\n');
  const nodes = new Map(lines.map((line) => [line.slice(0, 3), line.match(/\w+/g)!]));
  const arrivals = [...nodes.keys()]
    .filter((name) => name.endsWith('A'))
    .map((name) => {
      let steps = 0;
      while (!name.endsWith('Z')) name = nodes.get(name)![turns[steps++ % turns.length] === 'L' ? 1 : 2];
      return steps;
    });
  expect(arrivals.length).toBeGreaterThan(1);
  expect(Math.max(...arrivals)).toBeLessThan(2 * Math.min(...arrivals));
});
