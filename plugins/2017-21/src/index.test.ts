import { Random, solve } from '@adventkit/core';
import { Grid } from '@adventkit/lib/grid';
import { testExamples } from '@adventkit/testing';
import { generate } from './generate.js';
import Day from './index.js';

testExamples(Day);

test('both parts agree with drawing the whole image', async () => {
  const text = generate(new Random(1));
  const rules = new Map();
  for (const line of text.split('\n')) {
    const [from, to] = line.split(' => ').map((square) => square.split('/'));
    for (const turned of Grid.from(from).orientations()) rules.set(String(turned), to);
  }
  let image = ['.#.', '..#', '###'];
  const counts = [];
  while (counts.length < 7) {
    const side = 2 + (image.length % 2);
    const next = Array((image.length / side) * (side + 1)).fill('');
    for (let y = 0; y < image.length; y += side) {
      for (let x = 0; x < image.length; x += side) {
        const square = image.slice(y, y + side).map((row) => row.slice(x, x + side));
        rules.get(square.join('\n')).forEach((row, i) => (next[y + y / side + i] += row));
      }
    }
    image = next;
    counts.push(String(image.join('').replaceAll('.', '').length));
  }
  expect(await solve(Day, text, { params: { moreIterations: 7 } })).toEqual({
    part1: counts[4],
    part2: counts[6],
  });
});

test('a missing rule is named', async () => {
  await expect(solve(Day, '../.. => .../.../...')).rejects.toThrow('no rule matches .#./..#/###');
});
