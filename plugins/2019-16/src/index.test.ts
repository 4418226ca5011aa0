import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([1, 5, 8, 26, 100])('part 2 agrees with %i phases of plain sums', async (phases) => {
  const text = `0000310${new Random(phases).text(13, '0123456789')}`;
  const tail = [...text.repeat(30).slice(310)].map(Number);
  for (let phase = 0; phase < phases; phase++) {
    for (let at = tail.length - 2; at >= 0; at--) tail[at] = (tail[at] + tail[at + 1]) % 10;
  }
  const answers = await solve(Day, text, { part: 2, params: { phases, repeats: 30 } });
  expect(answers).toEqual({ part2: tail.slice(0, 8).join('') });
});

test('a message in the first half is refused', async () => {
  await expect(solve(Day, '00000011', { part: 2 })).rejects.toThrow(/second half/);
});
