import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { generate } from './generate.js';
import Day from './index.js';

testExamples(Day);

test.each([1, 2, 3])('part 2 agrees with dancing move by move, seed %i', async (seed) => {
  const text = generate(new Random(seed), 0.002);
  const line = [...'abcdefghijklmnop'];
  for (const move of Array(37).fill(text.split(',')).flat()) {
    const [a, b] = move
      .slice(1)
      .split('/')
      .map((who) => (move[0] === 'p' ? line.indexOf(who) : Number(who)));
    if (move[0] === 's') line.unshift(...line.splice(-a));
    else [line[a], line[b]] = [line[b], line[a]];
  }
  expect(await solve(Day, text, { part: 2, params: { dances: 37 } })).toEqual({ part2: line.join('') });
});
