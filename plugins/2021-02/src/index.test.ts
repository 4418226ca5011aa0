import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut, generate } from './index.js';

testExamples(Day);

test('answers are exact past 2^53', async () => {
  expect(await solve(Day, 'down 1000001\nforward 1000001')).toEqual({
    part1: '1000002000001',
    part2: '1000003000003000001',
  });
});

test('generated answers fit 32 bits, as real ones do', async () => {
  for (let seed = 30; seed < 40; seed++) {
    const { part2 } = await solve(Day, generate(new Random(seed), 1));
    expect(Number(part2)).toBeLessThan(2 ** 31);
  }
});

test('in a cut input, the submarine must stay below the surface', () => {
  expect(['down 2\nup 2', 'up 1\ndown 2'].map(allowsCut)).toEqual([true, false]);
});
