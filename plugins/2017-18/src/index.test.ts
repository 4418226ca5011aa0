import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';
import { SORTING_LOOP } from './sorting.js';

testExamples(Day);

test('a jump needs a value above 0, and products pass 32 bits', async () => {
  const text = 'set a -1\njgz a 2\nset a 3000000000\nmul a 3\nsnd a\nrcv a';
  expect(await solve(Day, text)).toEqual({ part1: '9000000000', part2: '1' });
});

test.each([
  ['jgz 1 0', /still running/],
  ['mod a b', /does not define/],
  ['set 1 2', /only a register/],
  ['set a 3\nmul a a\njgz a -1', /passes 2\^53/],
  ['snd 1', /without recovering/],
])('%j is refused', async (text, message) => {
  await expect(solve(Day, text, { part: 1, params: { mostSteps: 1000 } })).rejects.toThrow(message);
});

test('the sorting loop sends what it would if it were run', async () => {
  const random = new Random(1);
  for (let round = 0; round < 20; round++) {
    const values = Array.from({ length: random.int(3, 12) }, () => `snd ${random.int(1, 9)}`);
    const pass = ['set f 0', `set i ${values.length - 1}`, 'rcv a', ...SORTING_LOOP, 'snd a'];
    const text = [`jgz p ${values.length + 1}`, ...values, ...pass, `jgz f ${-pass.length}`].join('\n');
    const disguised = text.replace('jgz 1 3', 'jgz 2 3');
    expect(await solve(Day, text, { part: 2 })).toEqual(await solve(Day, disguised, { part: 2 }));
  }
});
