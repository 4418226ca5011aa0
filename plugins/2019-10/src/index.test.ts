import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

test('the laser starts straight up and turns clockwise', async () => {
  const text = '.#..#\n.....\n#####\n....#\n...##';
  const hits = [];
  for (let nth = 1; nth <= 8; nth++) hits.push((await solve(Day, text, { params: { nth } })).part2);
  expect(hits).toEqual(['302', '400', '402', '403', '404', '2', '102', '202']);
});

test.each([
  ['##', /ties/],
  ['###', /needs 200 asteroids/],
])('part 2 refuses %s', async (text, message) => {
  await expect(solve(Day, text, { part: 2 })).rejects.toThrow(message);
});

test('a small generated input has under 400 characters', () => {
  for (let seed = 1; seed <= 10; seed++) expect(generate(new Random(seed), 0.01).length).toBeLessThan(400);
});
