import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('jio jumps on one, not on odd, and a jump before the start ends the program', async () => {
  expect(await solve(Day, 'tpl a\njio a, +2\ninc b\njmp -9\ninc b')).toEqual({ part1: '1', part2: '1' });
});

test('registers are exact', async () => {
  expect(await solve(Day, `inc b\n${'tpl b\n'.repeat(50)}hlf b`, { part: 1 })).toEqual({
    part1: String(3n ** 50n / 2n),
  });
});

test('a program that never ends is refused', async () => {
  await expect(solve(Day, 'jmp +0')).rejects.toThrow(/still running/);
  await expect(solve(Day, 'inc a\ntpl a\njmp -1')).rejects.toThrow(/outgrown/);
});
