import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['a toggle outside the program does nothing', 'tgl a\ntgl -2\ninc a', '8'],
  ['an instruction that a toggle spoils is skipped', 'tgl 1\njnz 1 2\ninc a', '8'],
  ['a toggle of itself acts the next time', 'cpy 2 c\ntgl b\ndec c\njnz c -2\ncpy b a', '1'],
])('%s', async (_, text, part1) => {
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1 });
});

test('part 2 starts from the program as it was written', async () => {
  expect(await solve(Day, 'tgl 1\ninc a')).toEqual({ part1: '6', part2: '11' });
});
