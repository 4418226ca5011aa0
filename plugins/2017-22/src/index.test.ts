import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { generate } from './generate.js';
import Day from './index.js';

testExamples(Day);

test.each([0.002, 10])('part 2 agrees with a map of nodes at scale %d', async (scale) => {
  const text = generate(new Random(1), scale);
  const rows = text.split('\n');
  const nodes = new Map();
  let [x, y, dx, dy, infections] = [rows.length >> 1, rows.length >> 1, 0, -1, 0];
  for (let burst = 0; burst < 20_000; burst++, x += dx, y += dy) {
    const state = nodes.get(x * 1000 + y) ?? rows[y]?.[x] ?? '.';
    [dx, dy] = { '.': [dy, -dx], W: [dx, dy], '#': [-dy, dx], F: [-dx, -dy] }[state];
    nodes.set(x * 1000 + y, { '.': 'W', W: '#', '#': 'F', F: '.' }[state]);
    if (state === 'W') infections++;
  }
  const answers = await solve(Day, text, { part: 2, params: { evolvedBursts: 20_000 } });
  expect(answers).toEqual({ part2: String(infections) });
});

test('a map needs a middle', async () => {
  await expect(solve(Day, '..#\n#..')).rejects.toThrow(/no middle/);
});
