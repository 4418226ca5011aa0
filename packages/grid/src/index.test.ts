import { Input } from '@adventkit/core';
import { DIRECTIONS, draw, Grid, move } from './index.js';

test('it finds places, and has nothing outside', () => {
  const grid = new Grid(Input.from('.#\nS#'));
  expect(grid.findAll('#')).toEqual([
    { x: 1, y: 0 },
    { x: 1, y: 1 },
  ]);
  expect(DIRECTIONS.map((step) => grid.at(move(grid.find('S'), step)))).toEqual([
    '.',
    '#',
    undefined,
    undefined,
  ]);
});

test.each([
  ['S.\n.', 2, 2],
  ['S.\n.x', 2, 2],
  ['S.\nS.', 2, 1],
  ['..', 1, 1],
])('%j fails at its place', (text, line, column) => {
  expect(() => new Grid(Input.from(text), 'S.').find('S')).toThrow(expect.objectContaining({ line, column }));
});

test('a drawing is cropped', () => {
  expect(
    draw([
      { x: -1, y: 5 },
      { x: 1, y: 6 },
    ]),
  ).toBe('#..\n..#');
});
