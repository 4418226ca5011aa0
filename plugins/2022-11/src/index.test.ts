import { Input, Random } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { followCalmly, followInCycles } from './monkeys.js';
import Day, { generate } from './index.js';

testExamples(Day);

const troop = (seed) => new Day().parse(Input.from(generate(new Random(seed), 0.002)));

test.each([1, 2, 3])('skipping cycles changes no count, with seed %i', (seed) => {
  expect(followInCycles(troop(seed), 900, 9_699_690)).toEqual(followCalmly(troop(seed), 900, 1n, 9_699_690n));
});

test('part 1 is exact when worry levels pass 2^53', () => {
  const monkeys = troop(1).map((monkey) => ({ ...monkey, multiplies: true, operand: 1009 }));
  const [most, second] = followCalmly(monkeys, 20, 3n, 10n ** 400n).sort((a, b) => b - a);
  expect(new Day().part1(monkeys)).toBe(most * second);
});
