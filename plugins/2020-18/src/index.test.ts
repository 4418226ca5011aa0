import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('numbers may be long, and values may pass 2^53', async () => {
  expect(await solve(Day, '999999999 * 999999998 + 1')).toEqual({
    part1: '999999997000000003',
    part2: '999999998000000001',
  });
});

test.each(['(1 + 2', '1 + 2)', '1 +\n2', '1 2', '('.repeat(20_000)])(
  'broken expression %# is refused',
  async (text) => {
    await expect(solve(Day, text)).rejects.toMatchObject({ name: 'InputError', line: 1 });
  },
);
