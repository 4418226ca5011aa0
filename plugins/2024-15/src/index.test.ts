import { Random, Screen, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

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

test('the smallest generated inputs open by pushing a stack that forks', async () => {
  const changes = [];
  for (let seed = 1; seed <= 10; seed++) {
    const [map, moves] = generate(new Random(seed), 0.002).split('\n\n');
    const after = async (count) => Number((await solve(Day, `${map}\n\n${moves.slice(0, count)}`)).part2);
    changes.push((await after(22)) - (await after(21)));
  }
  // Four boxes move a row, up in one input and down in another.
  expect(changes).toEqual(expect.arrayContaining([400, -400]));
});
