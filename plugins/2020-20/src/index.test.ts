import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const MONSTER = ['..................#.', '#....##....##....###', '.#..#..#..#..#..#...'];

/** Nine tiles of a calm sea with monsters at these corners. `edge` may choose the 8 inner bits of an edge, by its number. */
function jigsaw(monsters, edge = () => undefined) {
  const sheet = Array.from({ length: 28 }, () => Array(28).fill('.'));
  const skip = (at) => at + (at >> 3) + 1;
  for (const [left, top] of monsters) {
    MONSTER.forEach((row, y) =>
      [...row].forEach((mark, x) => mark === '#' && (sheet[skip(top + y)][skip(left + x)] = '#')),
    );
  }
  sheet[26][26] = '#';
  for (let n = 0; n < 24; n++) {
    const [line, from] = [9 * Math.floor((n % 12) / 3), 9 * (n % 3) + 1];
    const bits = edge(n) ?? 128 + 2 * n;
    for (let at = 0; at < 8; at++)
      sheet[n < 12 ? line : from + at][n < 12 ? from + at : line] = '.#'[(bits >> at) & 1];
  }
  return [4, 7, 2, 0, 5, 8, 3, 1, 6]
    .map((tile) => {
      const [left, top] = [9 * (tile % 3), 9 * Math.floor(tile / 3)];
      const rows = sheet.slice(top, top + 10).map((row) => row.slice(left, left + 10).join(''));
      return [`Tile ${tile + 1}:`, ...(tile % 2 ? rows.reverse() : rows)].join('\n');
    })
    .join('\n\n');
}

test('monsters may touch the border, and share cells', async () => {
  expect(
    await solve(
      Day,
      jigsaw([
        [0, 0],
        [4, 0],
        [0, 21],
      ]),
    ),
  ).toEqual({ part1: '189', part2: '1' });
});

test.each([
  ['palindromes', (n) => ({ 0: 0b00011000, 4: 0b00111100, 15: 0b01111110 })[n]],
  ['on several tiles', (n) => ([3, 5, 7, 16, 20].includes(n) ? 0b00000110 : undefined)],
])('edges may be %s', async (_, edge) => {
  expect(await solve(Day, jigsaw([[2, 7]], edge))).toEqual({ part1: '189', part2: '1' });
});

test('a picture with no monster is refused', async () => {
  await expect(solve(Day, jigsaw([]))).rejects.toThrow(/no sea monster/);
});
