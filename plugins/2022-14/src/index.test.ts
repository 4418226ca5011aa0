import { Screen, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

test('each grain that comes to rest is a frame', async () => {
  const frames = [];
  await solve(Day, '499,2 -> 501,2', {
    part: 1,
    replace: [[Screen, { show: (frame) => frames.push(frame()) }]],
  });
  expect(frames).toEqual(['...+...\n.......\n..###..\n.......', '...+...\n...o...\n..###..\n.......']);
});

test('a frame of a deep cave is at most 300 by 300', async () => {
  let rows;
  const show = (frame) => (rows ??= frame().split('\n'));
  await solve(Day, '490,160 -> 510,160', { part: 2, replace: [[Screen, { show }]] });
  expect([rows[0].length, rows.length]).toEqual([162, 82]);
});

test('the floor has no ends, and rock out of reach only sets its depth', async () => {
  expect(await solve(Day, '0,3 -> 9,3')).toEqual({ part1: '0', part2: '25' });
});

test('in a cut input, some sand comes to rest', () => {
  expect(['499,2 -> 501,2', '496,2 -> 500,2', '500'].map(allowsCut)).toEqual([true, false, false]);
});
