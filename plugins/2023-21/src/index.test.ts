import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

function walk(rows, steps) {
  const side = rows.length;
  const y = rows.findIndex((row) => row.includes('S'));
  const offset = side * steps;
  const queue = [[rows[y].indexOf('S') + offset, y + offset, 0]];
  const seen = new Set();
  let count = 0;
  for (const [x, y, taken] of queue) {
    if (taken > steps || rows[y % side][x % side] === '#' || seen.has(x * 1000 + y)) continue;
    seen.add(x * 1000 + y);
    if ((steps - taken) % 2 === 0) count++;
    queue.push([x + 1, y, taken + 1], [x - 1, y, taken + 1], [x, y + 1, taken + 1], [x, y - 1, taken + 1]);
  }
  return count;
}

test('it agrees with a walk, for any side, start and number of steps', async () => {
  const random = new Random(21);
  for (let round = 0; round < 25; round++) {
    const side = random.int(3, 10);
    const [startX, startY, endlessSteps] = [
      random.int(0, side - 1),
      random.int(0, side - 1),
      random.int(0, 32),
    ];
    const cell = (x, y) => {
      if (x === startX && y === startY) return 'S';
      return [0, startX, side - 1].includes(x) || [0, startY, side - 1].includes(y) ? '.' : random.pick('.#');
    };
    const rows = Array.from({ length: side }, (_, y) =>
      Array.from({ length: side }, (_, x) => cell(x, y)).join(''),
    );
    const { part2 } = await solve(Day, rows.join('\n'), { params: { endlessSteps } });
    expect(part2).toBe(String(walk(rows, endlessSteps)));
  }
});

test('a rock in line with the start is refused by part 2', async () => {
  await expect(solve(Day, '.....\n.....\n..S#.\n.....\n.....')).rejects.toMatchObject({ line: 3, column: 4 });
});
