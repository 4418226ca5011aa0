import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([...'abcdefgh'])('a rotation by the position of %s is undone', async (letter) => {
  const text = `rotate based on position of letter ${letter}`;
  const { part1: scrambled } = await solve(Day, text, { part: 1 });
  expect(await solve(Day, text, { part: 2, params: { scrambled } })).toEqual({ part2: 'abcdefgh' });
});

test('a password that cannot be told from another is refused', async () => {
  const params = { password: 'abcde', scrambled: 'abcde' };
  await expect(solve(Day, 'rotate based on position of letter a', { params })).rejects.toThrow(/2 passwords/);
});
