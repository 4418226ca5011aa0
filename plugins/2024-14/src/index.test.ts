import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Log, Screen, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const tree = readFileSync(join(__dirname, '../examples/tree.txt'));
const params = { width: 31, height: 17 };

test('part 2 logs the picture', async () => {
  const info = jest.fn();
  await solve(Day, tree, { part: 2, params, replace: [[Log, { info }]] });
  expect(info.mock.calls).toEqual([['....#.....\n...###....\n..#####...\n##########']]);
});

test('the frames show the whole room, and end with the picture', async () => {
  const frames: string[] = [];
  const show = (frame) => frames.push(String(frame()));
  await solve(Day, tree, { params, replace: [[Screen, { show }]] });
  expect(new Set(frames.map((frame) => frame.length))).toEqual(new Set([32 * 17 - 1]));
  expect(frames.at(-1)).toContain('##########');
});

test('a robot outside the room is refused, and so is a room with no picture', async () => {
  await expect(solve(Day, 'p=0,0 v=1,1\np=101,0 v=1,1')).rejects.toMatchObject({ line: 2, column: 3 });
  await expect(solve(Day, 'p=0,0 v=1,1')).rejects.toThrow(/never form a picture/);
});
