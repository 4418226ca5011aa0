import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('no transfer is needed around one body', async () => {
  expect(await solve(Day, 'COM)YOU\nCOM)SAN')).toEqual({ part1: '2', part2: '0' });
});

test.each([
  ['COM)A\nB)C\nC)B', /no chain of orbits/],
  ['COM)A\nCOM)B\nB)A', /already orbits/],
  ['COM)A\nA)COM', /COM cannot/],
  ['COM)A\nA)YOU', /needs SAN/],
])('%j is refused', async (text, message) => {
  await expect(solve(Day, text)).rejects.toThrow(message);
});
