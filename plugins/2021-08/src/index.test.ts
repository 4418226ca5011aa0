import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const TEN = 'abcefg cf acdeg acdfg bcdf abdfg abdefg acf abcdefg abcdfg';

test('letters come in any order, and a reading may start with 0', async () => {
  expect(await solve(Day, `${TEN} | gfecba fc fc gfdcba`)).toEqual({ part1: '2', part2: '119' });
});

test('patterns that are no digits are refused', async () => {
  await expect(solve(Day, `${TEN.replace('acf', 'acg')} | cf cf cf cf`)).rejects.toThrow(/no wiring/);
  await expect(solve(Day, `${TEN} | cf cf cf ab`)).rejects.toThrow(/not among the ten/);
});
