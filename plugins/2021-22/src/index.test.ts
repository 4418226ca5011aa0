import { Random, solve } from '@adventkit/core';
import { cartesian } from '@adventkit/lib/combinatorics';
import { range, times } from '@adventkit/lib/collections';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([1, 2, 3, 4, 5, 6])('agrees with switching each cube, for seed %i', async (seed) => {
  const random = new Random(seed);
  const lit = new Map();
  const lines = times(20, () => {
    const state = random.pick(['on', 'off']);
    const sides = times(3, () => [random.int(47, 50), random.int(50, 52) - random.int(0, 2)].sort());
    for (const cube of cartesian(...sides.map(([first, last]) => range(first, last + 1)))) {
      if (state === 'on') lit.set(cube.join(), Math.max(...cube));
      else lit.delete(cube.join());
    }
    return `${state} ${sides.map((side, axis) => `${'xyz'[axis]}=${side.join('..')}`).join()}`;
  });
  const inner = [...lit.values()].filter((farthest) => farthest <= 50);
  expect(await solve(Day, lines.join('\n'))).toEqual({
    part1: String(inner.length),
    part2: String(lit.size),
  });
});

test('steps may pile up, and the count may pass 2^53', async () => {
  const text = 'on x=0..1000000,y=0..1000000,z=0..1000000\n'.repeat(100);
  expect(await solve(Day, text)).toEqual({ part1: '132651', part2: '1000003000003000001' });
});
