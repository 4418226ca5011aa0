import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

function stonesAfter(blinks, stone, known = new Map()) {
  if (blinks === 0) return 1n;
  const [text, key] = [String(stone), `${blinks} ${stone}`];
  const halves = () => [text.slice(0, text.length / 2), text.slice(text.length / 2)].map(BigInt);
  if (!known.has(key)) {
    const next = text.length % 2 ? [stone * 2024n || 1n] : halves();
    known.set(
      key,
      next.reduce((total, child) => total + stonesAfter(blinks - 1, child, known), 0n),
    );
  }
  return known.get(key);
}

test('an engraving may pass 2^53', async () => {
  const { part1 } = await solve(Day, '999999999999999', { part: 1 });
  expect(part1).toBe(String(stonesAfter(25, 999999999999999n)));
});

test('equal stones all count, exactly', async () => {
  expect((await solve(Day, '125 17 '.repeat(201))).part2).toBe(String(201n * 65601038650482n));
});
