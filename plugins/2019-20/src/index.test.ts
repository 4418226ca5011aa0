import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

const ENDLESS = [
  '   A',
  '   A',
  '  #.#####',
  'BC..#####',
  '  #.#####',
  '  #B    #',
  '  #C    #',
  '  #     #',
  '  #####.#',
  '       Z',
  '       Z',
];

test('a maze that only leads deeper is refused', async () => {
  await expect(solve(Day, ENDLESS.join('\n'), { part: 2 })).rejects.toThrow(/no route/);
});

test('a portal with one end is refused', async () => {
  await expect(solve(Day, ENDLESS.join('\n').replace('BC', 'CB'))).rejects.toThrow(
    /expected 2 of the label CB/,
  );
});

test('a cut keeps the outer wall closed, and a portal on each of its sides', () => {
  const maze = ['   B', '   C', '  #.#', 'DE...FG', '  #.#', '   H', '   I'].join('\n');
  const cuts = [maze, maze.replace('DE', 'ZZ'), maze.replace('#.#', '#..')];
  expect(cuts.map(allowsCut)).toEqual([true, false, false]);
});
