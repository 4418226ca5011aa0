import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('skipping spins lands on the right one, whatever the lead-in and the cycle', async () => {
  const turn = (rows) =>
    [...rows[0]].map((_, x) =>
      rows
        .map((row) => row[x])
        .reverse()
        .join(''),
    );
  const roll = (row) => row.replace(/[.O]+/g, (lane) => [...lane].sort().join(''));
  const spin = (rows) => [0, 1, 2, 3].reduce((now) => turn(now).map(roll), rows);
  for (let seed = 1; seed <= 4; seed++) {
    const text = generate(new Random(seed), 0.002);
    const seen = [];
    let rows = text.split('\n');
    for (; !seen.includes(rows.join()); rows = spin(rows)) seen.push(rows.join());
    const cycle = seen.length - seen.indexOf(rows.join());
    for (let done = seen.length; (1e9 - done) % cycle !== 0; done++) rows = spin(rows);
    const load = rows.reduce((sum, row, y) => sum + (row.split('O').length - 1) * (rows.length - y), 0);
    expect((await solve(Day, text)).part2).toBe(String(load));
  }
});
