import { Random, solve } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a lumberyard needs another beside it, and trees', async () => {
  expect(await solve(Day, '##\n||')).toEqual({ part1: '4', part2: '4' });
  expect(await solve(Day, '#|\n||')).toEqual({ part1: '0', part2: '0' });
});

test.each([7, 8, 9, 16, 17])('an area %i wide agrees with counting acre by acre', async (width) => {
  const random = new Random(width);
  let rows = times(9, () => times(width, () => random.pick('..||#')));
  const text = rows.map((row) => row.join('')).join('\n');
  const count = (acres, kind) => acres.filter((acre) => acre === kind).length;
  const change = (acre, x, y) => {
    const nine = [y - 1, y, y + 1].flatMap((at) => rows[at]?.slice(Math.max(x - 1, 0), x + 2) ?? []);
    if (acre === '.') return count(nine, '|') >= 3 ? '|' : '.';
    if (acre === '|') return count(nine, '#') >= 3 ? '#' : '|';
    return count(nine, '#') >= 2 && count(nine, '|') >= 1 ? '#' : '.';
  };
  for (let minute = 0; minute < 10; minute++)
    rows = rows.map((row, y) => row.map((acre, x) => change(acre, x, y)));
  const value = count(rows.flat(), '|') * count(rows.flat(), '#');
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1: String(value) });
});
