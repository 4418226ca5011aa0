import { Random, solve } from '@adventkit/core';
import { randomProgram } from '@adventkit/lib/device';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';
import { DIVISOR_LOOP } from './divisor-loop.js';

testExamples(Day);

const program = (seed, $n, loop, after = []) =>
  randomProgram(new Random(seed), ['seti $n _ n', loop, ...after], { total: 0, $n });

test('the number may be in any register, and a square root counts once', async () => {
  for (let seed = 0; seed < 8; seed++)
    expect(await solve(Day, program(seed, 2 ** 40, DIVISOR_LOOP), { part: 1 })).toEqual({
      part1: String(2 ** 41 - 1),
    });
});

test('the shortcut leaves every register as the loop does', async () => {
  const disguised = DIVISOR_LOOP.replace('seti 1 _ i', 'eqrr n n i');
  const after = ['i', 'j', 'test', 'n'].map((name) => `muli total 100 total\naddr total ${name} total`);
  for (const n of [0, 1, 12, 25])
    expect(await solve(Day, program(n, n, DIVISOR_LOOP, after))).toEqual(
      await solve(Day, program(n, n, disguised, after)),
    );
});

test('a loop that only looks like it is run', async () => {
  const counting = DIVISOR_LOOP.replace('addr i total total', 'addi total 1 total');
  expect(await solve(Day, program(1, 12, counting))).toEqual({ part1: '6', part2: '7' });
});
