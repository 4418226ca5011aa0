import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const algorithm = (isLit) => Array.from({ length: 512 }, (_, bits) => (isLit(bits) ? '#' : '.')).join('');

test('the background may flash', async () => {
  expect(await solve(Day, `${algorithm((bits) => !(bits & 16))}\n\n#.#\n..#`)).toEqual({
    part1: '3',
    part2: '3',
  });
});

test('the image grows on every side', async () => {
  expect(await solve(Day, `${algorithm((bits) => bits > 0)}\n\n#`)).toEqual({ part1: '25', part2: '10201' });
});

test('a background that stays lit is refused', async () => {
  await expect(solve(Day, `${algorithm(() => true)}\n\n#`)).rejects.toThrow(/infinitely many/);
});
