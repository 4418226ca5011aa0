import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('elves that settle early stay put for the rest of part 1', async () => {
  expect(await solve(Day, '##\n#.\n..\n##')).toEqual({ part1: '25', part2: '4' });
});

test('a lone elf never moves', async () => {
  expect(await solve(Day, '.#.')).toEqual({ part1: '0', part2: '1' });
});

test('a crowd that outgrows its room loses no elf at the edge', async () => {
  const crowd = Array(15).fill('#'.repeat(15)).join('\n');
  expect((await solve(Day, crowd)).part2).toBe('142');
});
