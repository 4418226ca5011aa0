import { Input, Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('the start may flow, and a valve may be out of reach', async () => {
  const text =
    'Valve AA has flow rate=2; tunnel leads to valve AA\nValve BB has flow rate=9; tunnel leads to valve AA';
  expect(await solve(Day, text)).toEqual({ part1: '58', part2: '50' });
});

function bestBySet({ rates, distances }, minutes) {
  const best = new Map();
  const visit = (at, left, opened, pressure) => {
    best.set(opened, Math.max(best.get(opened) ?? 0, pressure));
    rates.forEach((rate, to) => {
      const then = left - distances[at][to] - 1;
      if (then > 0 && !(opened & (1 << to))) visit(to, then, opened | (1 << to), pressure + rate * then);
    });
  };
  visit(rates.length, minutes, 0, 0);
  return [...best];
}

test.each([1, 2, 3, 4, 5, 6])('pruning loses no plan, with seed %i', (seed) => {
  const day = new Day();
  const volcano = day.parse(Input.from(generate(new Random(seed), 0.015 * seed)));
  expect(day.part1(volcano)).toBe(Math.max(...bestBySet(volcano, 30).map(([, pressure]) => pressure)));
  const plans = bestBySet(volcano, 26);
  const pairs = plans.flatMap(([mine, a]) => plans.filter(([its]) => !(mine & its)).map(([, b]) => a + b));
  expect(day.part2(volcano)).toBe(Math.max(...pairs));
});
