import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('every bit may float, and the sum may pass 2^53', async () => {
  const text = `mask = ${'X'.repeat(36)}\nmem[1] = 68719476735\nmask = 1${'X'.repeat(34)}0\nmem[2] = 1`;
  expect((await solve(Day, text)).part2).toBe(String((2n ** 36n - 1n) * 3n * 2n ** 34n + 2n ** 34n));
});

test.each([1, 2, 3, 4, 5])('crowded writes agree with a list of every address (seed %i)', async (seed) => {
  const random = new Random(seed);
  const memory = new Map();
  const lines = Array.from({ length: 12 }, (_, value) => {
    const mask = [0, 1].map(() => random.text(3, '01XX').padEnd(18, '0')).join('');
    const addresses = [...mask].reduce(
      (all, bit) => all.flatMap((start) => (bit === 'X' ? [start + 0, start + 1] : [start + bit])),
      [''],
    );
    for (const address of addresses) memory.set(address, value);
    return `mask = ${mask}\nmem[0] = ${value}`;
  });
  expect((await solve(Day, lines.join('\n'))).part2).toBe(
    String([...memory.values()].reduce((a, b) => a + b)),
  );
});
