import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['two pieces interlock', '###\n##.\n#..', '4x3: 2', '1'],
  ['enough area is not enough', '###\n.#.\n###', '5x3: 2', '0'],
  ['a strip is too narrow', '###\n#..\n###', '2x30: 1', '0'],
  ['four T tetrominoes tile a square', '###\n.#.', '4x4: 4', '1'],
  ['five T tetrominoes tile nothing', '###\n.#.', '4x5: 5', '0'],
  ['blank margins take no room', '...\n.##\n...', '1x4: 2', '1'],
  ['a large region holds more presents than boxes', '###\n##.\n#..', '30x30: 110', '1'],
])('%s', async (_, shape, region, part1) => {
  expect(await solve(Day, `0:\n${shape}\n\n${region}`)).toEqual({ part1 });
});

test.each([
  ['3x3: 1 1', /expected 1 counts/],
  ['1001x1001: 120000', /too large to search/],
])('the region %s is refused at its line', async (region, message) => {
  await expect(solve(Day, `0:\n###\n#..\n###\n\n3x3: 1\n${region}`)).rejects.toMatchObject({
    line: 7,
    message: expect.stringMatching(message),
  });
});
