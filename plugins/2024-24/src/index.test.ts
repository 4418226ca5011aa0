import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const example = (name) => readFileSync(join(__dirname, `../examples/${name}.txt`), 'utf8');

test('part 2 finds a swap between two bits', async () => {
  const text = example('adder').replace('-> z01', '-> pass').replace('carry -> pass', 'carry -> z00');
  const { part2 } = await solve(Day, text.replace('y00 -> z00', 'y00 -> z01'), { params: { swaps: 1 } });
  expect(part2).toBe('z00,z01');
});

test('part 2 refuses another circuit, or another number of swaps', async () => {
  await expect(solve(Day, example('three-gates'))).rejects.toThrow(/ripple-carry adder/);
  await expect(solve(Day, example('adder'))).rejects.toThrow(/4 swapped pairs/);
});

test.each([
  ['x00 AND a -> z00\nx00 OR z00 -> a', /its own output/],
  ['x00 AND a -> z00', /nothing drives the wire a/],
  ['x00 AND x00 -> z01', /no gate drives z00/],
  ['x00 AND x00 -> x00', /already has a source/],
])('faulty wiring is refused', async (gates, message) => {
  await expect(solve(Day, `x00: 1\n\n${gates}`, { part: 1 })).rejects.toThrow(message);
});
