import { Random, solve } from '@adventkit/core';
import { pairs } from '@adventkit/lib/combinatorics';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

function joinEveryPair(text, connections) {
  const boxes = text.split('\n').map((line) => line.split(',').map(Number));
  const sorted = [...pairs(boxes.keys())]
    .map(([a, b]) => [
      a,
      b,
      boxes[a].reduce((total, value, axis) => total + (value - boxes[b][axis]) ** 2, 0),
    ])
    .sort((one, other) => one[2] - other[2]);
  let labels = [...boxes.keys()];
  let part1, part2;
  sorted.forEach(([a, b], index) => {
    if (labels[a] !== labels[b]) {
      labels = labels.map((label) => (label === labels[a] ? labels[b] : label));
      part2 = String(boxes[a][0] * boxes[b][0]);
    }
    if (index + 1 !== connections) return;
    const sizes = labels
      .map((_, label) => labels.filter((other) => other === label).length)
      .sort((x, y) => y - x);
    part1 = String(sizes[0] * sizes[1] * sizes[2]);
  });
  return { part1, part2 };
}

test('a generated input, whose product passes 32 bits, agrees with a sort of every pair', async () => {
  const text = generate(new Random(9), 0.1);
  const wanted = joinEveryPair(text, 1000);
  expect(Number(wanted.part2)).toBeGreaterThan(2 ** 32);
  expect(await solve(Day, text)).toEqual(wanted);
});

test.each([1, 2, 3, 4, 5])('ties go in the order of the list (seed %i)', async (seed) => {
  const random = new Random(seed);
  const text = Array.from({ length: 16 }, () => [...random.text(3, '1234')].join()).join('\n');
  expect(await solve(Day, text, { params: { connections: 8 } })).toEqual(joinEveryPair(text, 8));
});
