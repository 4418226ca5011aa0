import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { BlockList } from './block-list.js';
import Day, { generate } from './index.js';

testExamples(Day);

function plainly(values, key, rounds) {
  const mixed = [...values.keys()];
  for (let move = 0; move < rounds * values.length; move++) {
    const item = move % values.length;
    const from = mixed.indexOf(item);
    mixed.splice(from, 1);
    mixed.splice((from + values[item] * key) % mixed.length, 0, item);
  }
  const at = (offset) => values[mixed[(mixed.indexOf(values.indexOf(0)) + offset) % mixed.length]];
  return String(key * (at(1000) + at(2000) + at(3000)));
}

test.each([
  [1, 0.002],
  [2, 0.02],
  [10, 0.3],
])('mixing agrees with a plain array, and the offsets wrap, with seed %i', async (seed, scale) => {
  const text = generate(new Random(seed), scale);
  const values = text.split('\n').map(Number);
  expect(await solve(Day, text)).toEqual({
    part1: plainly(values, 1, 1),
    part2: plainly(values, 811_589_153, 10),
  });
});

test('a block that fills is dealt out again', () => {
  const list = new BlockList(200);
  for (let item = 0; item < 200; item++) {
    expect(list.remove(item)).toBe(item);
    list.insert(item, 0);
  }
  expect([...list.items()]).toEqual(Array.from({ length: 200 }, (_, i) => 199 - i));
});
