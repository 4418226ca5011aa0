import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('a sum explodes and splits in the right order', async () => {
  const reduced = await solve(Day, '[[[[0,7],4],[[7,8],[6,0]]],[8,1]]', { part: 1 });
  expect(reduced).toEqual({ part1: '1384' });
  expect(await solve(Day, '[[[[4,3],4],4],[7,[[8,4],9]]]\n[1,1]', { part: 1 })).toEqual(reduced);
});

test('part 2 tries both orders, and never adds a number to itself', async () => {
  expect(await solve(Day, '[1,1]\n[9,9]')).toEqual({ part1: '105', part2: '145' });
});

test.each([1, 2, 3])('the pairs that part 2 skips hold no larger sum (seed %i)', async (seed) => {
  const lines = generate(new Random(seed), 0.08).split('\n');
  let largest = 0;
  for (const left of lines) {
    for (const right of lines.filter((line) => line !== left)) {
      largest = Math.max(largest, Number((await solve(Day, `${left}\n${right}`, { part: 1 })).part1));
    }
  }
  expect(await solve(Day, lines.join('\n'), { part: 2 })).toEqual({ part2: String(largest) });
});

test.each(['[10,1]', '[[[[[1,2],3],4],5],6]'])('%s is not reduced', async (text) => {
  await expect(solve(Day, text, { part: 1 })).rejects.toThrow(/expected/);
});
