import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut, generate } from './index.js';

testExamples(Day);

test('a range ends one short of its start plus its length', async () => {
  const text = 'seeds: 12 20\n\nseed-to-location map:\n0 10 2\n1 32 5\n5 31 1';
  expect(await solve(Day, text)).toEqual({ part1: '12', part2: '5' });
});

test('an almanac that stops short of the location is refused', async () => {
  await expect(solve(Day, 'seeds: 1 2\n\nseed-to-soil map:\n0 10 2')).rejects.toThrow('cut short');
});

test('a seed just before a range stays where it is', async () => {
  expect(await solve(Day, 'seeds: 9 1\n\nseed-to-location map:\n0 10 3', { part: 2 })).toEqual({
    part2: '9',
  });
});

test('it agrees with following every seed', async () => {
  for (let seed = 1; seed <= 20; seed++) {
    const text = generate(new Random(seed), 0.02);
    const [[seeds], ...maps] = text
      .split('\n\n')
      .map((block) => block.match(/\d[\d ]*/g).map((line) => line.split(' ').map(Number)));
    const step = (value, rules) => {
      const [to, from] = rules.find(([, first, length]) => value >= first && value < first + length) ?? [
        0, 0,
      ];
      return value + to - from;
    };
    const nearest = (values) => String(Math.min(...values.map((value) => maps.reduce(step, value))));
    const all = seeds.flatMap((first, i) =>
      i % 2 ? [] : Array.from({ length: seeds[i + 1] }, (_, k) => first + k),
    );
    expect(await solve(Day, text)).toEqual({ part1: nearest(seeds), part2: nearest(all) });
  }
});

test('no generated seed goes to location 0', async () => {
  for (let seed = 1; seed <= 30; seed++) {
    expect(Object.values(await solve(Day, generate(new Random(seed), 0.002)))).not.toContain('0');
  }
});

test('a generated input has numbers between a map’s ranges that none of them covers', () => {
  const hasGap = generate(new Random(1), 1)
    .split('\n\n')
    .slice(1)
    .map((block) => block.match(/\d[\d ]*/g).map((line) => line.split(' ').map(Number)))
    .map((rules) => rules.filter(([, first, length]) => !rules.some(([, next]) => next === first + length)))
    .map((lastOfRuns) => lastOfRuns.length > 1);
  expect(hasGap).toContain(true);
});

test('a cut must leave each map one to one', () => {
  const almanac = (rules) => `seeds: 3 2\n\nseed-to-location map:\n${rules}`;
  expect(['9 1 4\n1 5 8', '9 1 4'].map((rules) => allowsCut(almanac(rules)))).toEqual([true, false]);
});
