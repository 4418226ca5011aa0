import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('a player may start on 10', async () => {
  expect(await solve(Day, 'Player 1 starting position: 10\nPlayer 2 starting position: 3')).toEqual({
    part1: '742257',
    part2: '93726416205179',
  });
});
