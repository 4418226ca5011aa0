import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  ['1', '1', '1'],
  ['10', '1', '1'],
  ['11', '2', '1'],
  ['31', '3', '2'],
  ['121', '8', '6'],
])('the lowest houses are not ruled out for %s presents', async (presents, part1, part2) => {
  expect(await solve(Day, presents)).toEqual({ part1, part2 });
});

test('the search agrees with delivering to every house', async () => {
  const [forEver, stopping] = [new Int32Array(20_001), new Int32Array(20_001)];
  for (let elf = 1; elf <= 20_000; elf++) {
    for (let house = elf; house <= 20_000; house += elf) {
      forEver[house] += 10 * elf;
      if (house <= 50 * elf) stopping[house] += 11 * elf;
    }
  }
  for (let presents = 7; presents < 700_000; presents = Math.ceil(1.1 * presents)) {
    const [part1, part2] = [forEver, stopping].map((houses) =>
      String(houses.findIndex((got) => got >= presents)),
    );
    expect(await solve(Day, String(presents))).toEqual({ part1, part2 });
  }
});
