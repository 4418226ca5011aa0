import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';
import { findTouch } from './touch.js';

testExamples(Day);

test('a loop may run either way, and be of any size', async () => {
  const text = 'D 999999998 (#000021)\nR 999999998 (#000030)\nU 999999998 (#000023)\nL 999999998 (#000032)';
  expect(await solve(Day, text)).toEqual({ part1: String(999999999n ** 2n), part2: '12' });
});

test('a trench that does not close is refused', async () => {
  await expect(solve(Day, 'R 2 (#000020)\nD 2 (#000021)')).rejects.toThrow('cut short');
});

test('a figure of eight is refused where it crosses', async () => {
  const text = ['R 2', 'D 4', 'R 2', 'U 2', 'L 4', 'U 2'].map((dig) => `${dig} (#000010)`).join('\n');
  await expect(solve(Day, text, { part: 1 })).rejects.toMatchObject({
    line: 5,
    message: expect.stringContaining('into itself'),
  });
});

test('a loop touches itself just when it digs a cube twice', () => {
  const random = new Random(1);
  const verdicts = new Set();
  for (let round = 0; round < 500; round++) {
    const [columns, rows] = [0, 1].map(() => random.sample([-3, -2, -1, 0, 1, 2, 3], 2 + (round % 3)));
    const corners = columns.flatMap((x, i) => [
      { x, y: rows.at(i - 1) },
      { x, y: rows[i] },
    ]);
    corners.push(corners[0]);
    const cubes = corners.slice(1).flatMap((to, i) => {
      const [dx, dy] = [to.x - corners[i].x, to.y - corners[i].y];
      const length = Math.abs(dx + dy);
      return Array.from({ length }, (_, n) => `${to.x - (n * dx) / length},${to.y - (n * dy) / length}`);
    });
    const [xs, ys] = ['x', 'y'].map((axis) => Float64Array.from(corners, (corner) => corner[axis]));
    const isClear = new Set(cubes).size === cubes.length;
    expect(findTouch(xs, ys) === undefined).toBe(isClear);
    verdicts.add(isClear);
  }
  expect(verdicts.size).toBe(2);
});
