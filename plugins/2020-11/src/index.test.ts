import { Random, solve } from '@adventkit/core';
import { ALL_DIRECTIONS } from '@adventkit/lib/points';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

function playRounds(text, sees, crowd) {
  const rows = text.split('\n');
  const seen = (x, y, step) => {
    const cell = rows[y + step.y]?.[x + step.x];
    return sees && cell === '.' ? seen(x + step.x, y + step.y, step) : cell;
  };
  const change = (cell, x, y) => {
    const taken = ALL_DIRECTIONS.filter((step) => seen(x, y, step) === '#').length;
    return cell === 'L' && taken === 0 ? '#' : cell === '#' && taken >= crowd ? 'L' : cell;
  };
  const next = rows.map((row, y) => [...row].map((cell, x) => change(cell, x, y)).join('')).join('\n');
  return next === text ? String(text.split('#').length - 1) : playRounds(next, sees, crowd);
}

test.each([1, 2, 3, 4])('the waves agree with playing every round (seed %i)', async (seed) => {
  const text = generate(new Random(seed), 0.01);
  expect(await solve(Day, text)).toEqual({
    part1: playRounds(text, false, 4),
    part2: playRounds(text, true, 5),
  });
});

test('a room that never settles is refused', async () => {
  await expect(solve(Day, '.LL.\nLLLL\nLLLL\n.LL.')).rejects.toThrow(/for ever/);
});
