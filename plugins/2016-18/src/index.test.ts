import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([1, 2, 29, 30, 31, 60, 61, 100, 131])(
  'a row of %i tiles has safe walls at both ends',
  async (width) => {
    const first = new Random(width).text(width, '.^');
    let safe = 0;
    for (let row = [...first], count = 0; count < 1000; count++) {
      safe += row.filter((tile) => tile === '.').length;
      row = row.map((_, x, above) => ((above[x - 1] ?? '.') === (above[x + 1] ?? '.') ? '.' : '^'));
    }
    expect(await solve(Day, first, { part: 1, params: { rows: 1000 } })).toEqual({ part1: String(safe) });
  },
);
