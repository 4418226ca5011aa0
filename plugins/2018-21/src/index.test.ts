import { Random, solve } from '@adventkit/core';
import { randomProgram } from '@adventkit/lib/device';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';
import { HASH_LOOP } from './hash-loop.js';

testExamples(Day);

const CHECK = 'eqrr hash key x\naddr x ip ip\nseti 0 _ ip';
const program = (seed, ...shapes) =>
  randomProgram(new Random(seed), ['seti 0 _ hash', ...shapes, CHECK], {
    key: 0,
    $seed: 2 ** 33 + 77,
    $factor: 40_503,
  });

test('the shortcut leaves every register as the loop does, whichever they are', async () => {
  const disguised = HASH_LOOP.replace('setr x _ bytes', 'addi x 0 bytes');
  const mix = 'addr hash bytes hash\naddr hash x hash\naddr hash y hash\nbani hash 1023 hash';
  const wanted = await solve(Day, program(0, disguised, mix));
  for (let seed = 1; seed < 6; seed++)
    expect(await solve(Day, program(seed, HASH_LOOP, mix))).toEqual(wanted);
});

test('a value that repeats does not end the search while other registers differ', async () => {
  // The values are 0, 2, 2, 4, 4, 6, 6, 0.
  const counter = 'addi count 1 count\nbani count 7 count\nbani count 6 hash';
  expect(await solve(Day, program(1, counter))).toEqual({ part1: '0', part2: '6' });
});

test('another use of register 0 is refused', async () => {
  await expect(solve(Day, program(1, 'addr hash key hash'))).rejects.toThrow(/only the last comparison/);
});
