import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('the first repeat is the one that going round finds', async () => {
  for (let seed = 0; seed < 20; seed++) {
    const text = generate(new Random(seed), 0.01);
    const changes = text.split('\n').map(Number);
    let frequency = 0;
    for (const seen = new Set(); !seen.has(frequency); frequency += changes[(seen.size - 1) % changes.length])
      seen.add(frequency);
    expect(await solve(Day, text, { part: 2 })).toEqual({ part2: String(frequency) });
  }
});

test('changes that never repeat a frequency are refused', async () => {
  await expect(solve(Day, '+1\n+1')).rejects.toThrow(/ever reached twice/);
});
