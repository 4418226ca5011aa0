import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('a number can touch two gears, and counts once as a part', async () => {
  expect(await solve(Day, '2*10*3')).toEqual({ part1: '15', part2: '50' });
});

test('a number ends with its line, and a gear can have two that are equal', async () => {
  expect(await solve(Day, '..12\n7..*\n..12')).toEqual({ part1: '24', part2: '144' });
});

test.each([0.002, 0.05])(
  'at scale %d, every symbol touches a number, and only a star touches two',
  (scale) => {
    const seen = new Set();
    for (let seed = 1; seed <= 50; seed++) {
      const rows = generate(new Random(seed), scale).split('\n');
      rows.forEach((row, y) => {
        for (const { 0: symbol, index: x } of row.matchAll(/[^.\d]/g)) {
          const numbers = rows
            .slice(y - 1, y + 2)
            .flatMap((near) => near.slice(x - 1, x + 2).match(/\d+/g) ?? []);
          seen.add(`${symbol === '*' ? 'star' : 'other'} ${numbers.length}`);
        }
      });
    }
    expect(seen).toEqual(new Set(['star 1', 'star 2', 'other 1']));
  },
);
