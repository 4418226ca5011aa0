import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { generate } from './generate.js';
import Day from './index.js';

testExamples(Day);

test.each(['left', 'right'])('the cursor can go any distance to the %s', async (side) => {
  const rule = (value) =>
    `If the current value is ${value}:\n- Write the value 1.\n- Move one slot to the ${side}.\n- Continue with state Z.`;
  const text = `Begin in state Z.\nPerform a diagnostic checksum after 50001 steps.\n\nIn state Z:\n${rule(0)}\n${rule(1)}`;
  expect(await solve(Day, text)).toEqual({ part1: '50001' });
});

test.each([1, 2])('generated machine %i agrees with single steps', async (seed) => {
  const text = generate(new Random(seed), 0.03);
  const rules = [...text.matchAll(/value (\d)\.\n.* (\w+)\.\n.* (\w)\./g)];
  const ones = new Set();
  for (let left = Number(/\d+/.exec(text)), at = 0, state = 'A'; left > 0; left--) {
    const [, write, side, next] = rules[2 * 'ABCDEF'.indexOf(state) + Number(ones.has(at))];
    ones[write === '1' ? 'add' : 'delete'](at);
    [at, state] = [at + (side === 'left' ? -1 : 1), next];
  }
  expect(await solve(Day, text)).toEqual({ part1: String(ones.size) });
});
