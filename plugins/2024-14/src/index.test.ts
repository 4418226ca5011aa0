import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Log, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('part 2 logs the picture', async () => {
  const info = jest.fn();
  const text = readFileSync(join(__dirname, '../examples/tree.txt'));
  await solve(Day, text, { part: 2, params: { width: 31, height: 17 }, replace: [[Log, { info }]] });
  expect(info.mock.calls).toEqual([['....#.....\n...###....\n..#####...\n##########']]);
});
