import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([1, 31, 32, 33, 64])('a calm valley %i wide is crossed directly', async (width) => {
  const wall = '#'.repeat(width);
  const text = `#.${wall}\n#${'.'.repeat(width)}#\n${wall}.#`;
  expect(await solve(Day, text)).toEqual({ part1: String(width + 1), part2: String(3 * (width + 1)) });
});

test('a row full of blizzards is refused', async () => {
  await expect(solve(Day, '#.##\n#>>#\n##.#')).rejects.toThrow(/never leave a way/);
});
