import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

function winner(elves, victim) {
  const circle = Array.from({ length: elves }, (_, elf) => elf + 1);
  while (circle.length > 1) {
    circle.splice(victim(circle.length), 1);
    circle.push(circle.shift());
  }
  return String(circle[0]);
}

test('it agrees with playing the game', async () => {
  for (let elves = 1; elves <= 85; elves++) {
    expect(await solve(Day, String(elves))).toEqual({
      part1: winner(elves, () => 1),
      part2: winner(elves, (left) => left >> 1),
    });
  }
});
