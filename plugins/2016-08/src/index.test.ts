import { Input, Random, solve } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('a pixel that is lit twice counts once', async () => {
  expect(await solve(Day, 'rect 3x2\nrotate row y=0 by 49\nrect 2x2', { part: 1 })).toEqual({ part1: '6' });
});

test('a row that the screen lacks is refused', async () => {
  await expect(solve(Day, 'rotate row y=6 by 1')).rejects.toThrow(/0 to 5/);
});

test('a small generated input has under 400 characters', () => {
  for (let seed = 1; seed <= 10; seed++) expect(generate(new Random(seed), 0.01).length).toBeLessThan(400);
});

test('generated rotations carry lit pixels over both edges', () => {
  const lines = generate(new Random(1), 1).split('\n');
  const wrapped = new Set();
  lines.forEach((line, at) => {
    const [, kind, place, by] = /(row|column) .=(\d+) by (\d+)/.exec(line) ?? [];
    if (!kind) return;
    const pixels = new Day().parse(Input.from(lines.slice(0, at + 1).join('\n')), Day.params);
    const arrived = times(
      Number(by),
      (i) => pixels[kind === 'row' ? 50 * place + i : 50 * i + Number(place)],
    );
    if (arrived.includes(1)) wrapped.add(kind);
  });
  expect(wrapped).toEqual(new Set(['row', 'column']));
});
