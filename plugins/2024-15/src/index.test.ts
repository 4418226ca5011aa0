import { Screen, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

async function lastFrame(text) {
  let last;
  await solve(Day, text, { part: 2, replace: [[Screen, { show: (frame) => (last = frame()) }]] });
  return last.split('\n');
}

test('a box that two others push moves once', async () => {
  const rows = await lastFrame('.....\n...O@\n..OO.\n...O.\n.....\n\n<>vv\n<v<^');
  expect(rows).toEqual(['.....[]...', '....[][]..', '.....[]...', '......@...', '..........']);
});

test('a wall in front of one half holds the whole stack', async () => {
  expect(await lastFrame('#..\n.O@\n...\n\n<v<^')).toEqual(['##....', '.[]...', '..@...']);
});
