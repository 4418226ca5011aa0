import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('it agrees with a walk through the range', async () => {
  for (let seed = 1; seed <= 5; seed++) {
    const text = generate(new Random(seed), 0.005);
    const [from, to] = text.split('-').map(Number);
    const runs = Array.from({ length: to - from + 1 }, (_, i) => `${from + i}`)
      .filter((digits) => /^1*2*3*4*5*6*7*8*9*$/.test(digits))
      .map((digits) => digits.match(/(.)\1*/g).map((run) => run.length));
    expect(await solve(Day, text)).toEqual({
      part1: `${runs.filter((lengths) => lengths.length < 6).length}`,
      part2: `${runs.filter((lengths) => lengths.includes(2)).length}`,
    });
  }
});
