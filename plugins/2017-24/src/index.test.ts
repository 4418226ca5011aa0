import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { generate } from './generate.js';
import Day from './index.js';

testExamples(Day);

test('a component can come twice, and a bridge can pass a port again', async () => {
  expect(await solve(Day, '0/0\n1/0\n1/1\n1/1\n1/2\n2/1\n1/9')).toEqual({ part1: '21', part2: '21' });
});

test.each([1, 2, 3, 4])('generated input %i agrees with listing every bridge', async (seed) => {
  const text = generate(new Random(seed), 0.04);
  const bridges = (port, left, length, strength) => [
    [length, strength],
    ...left.flatMap(([a, b], i) =>
      a === port || b === port
        ? bridges(a + b - port, left.toSpliced(i, 1), length + 1, strength + a + b)
        : [],
    ),
  ];
  const all = bridges(
    0,
    text.split('\n').map((line) => line.split('/').map(Number)),
    0,
    0,
  );
  const part1 = String(all.sort((a, b) => b[1] - a[1])[0][1]);
  const part2 = String(all.sort((a, b) => b[0] - a[0])[0][1]);
  expect(await solve(Day, text)).toEqual({ part1, part2 });
});
