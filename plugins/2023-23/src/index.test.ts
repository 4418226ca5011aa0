import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

function wander(rows, isSlippery, x = rows[0].indexOf('.'), y = 0, seen = new Set()) {
  const tile = rows[y]?.[x] ?? '#';
  if (tile === '#' || seen.has(x * 100 + y)) return -Infinity;
  if (y === rows.length - 1) return 0;
  seen.add(x * 100 + y);
  const ways = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ].filter((_, i) => !isSlippery || tile === '.' || tile === '^>v<'[i]);
  const longest = Math.max(...ways.map(([dx, dy]) => 1 + wander(rows, isSlippery, x + dx, y + dy, seen)));
  seen.delete(x * 100 + y);
  return longest;
}

test('it agrees with trying every hike, through clearings, loops, dead ends and any slopes', async () => {
  const random = new Random(23);
  for (let round = 0; round < 40; round++) {
    const rows = [
      '#.###',
      ...Array.from({ length: 4 }, () => random.text(5, '..............####^>v<')),
      '###.#',
    ];
    for (const part of [1, 2]) {
      const longest = wander(rows, part === 1);
      const found = await solve(Day, rows.join('\n'), { part }).then(
        (answers) => answers[`part${part}`],
        (error) => error.name,
      );
      expect(found).toBe(longest < 0 ? 'InputError' : String(longest));
    }
  }
});
