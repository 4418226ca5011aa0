import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

function tryEveryCount([wires, ...others], left) {
  if (!wires) return left.every((value) => value === 0) ? 0 : Infinity;
  let fewest = Infinity;
  for (let presses = Math.min(...wires.map((wire) => left[wire])); presses >= 0; presses--) {
    const rest = left.map((value, counter) => (wires.includes(counter) ? value - presses : value));
    fewest = Math.min(fewest, presses + tryEveryCount(others, rest));
  }
  return fewest;
}

test('small machines agree with a trial of every count, and are refused where that finds none', async () => {
  const random = new Random(1);
  for (let round = 0; round < 40; round++) {
    const buttons = Array.from({ length: random.int(3, 6) }, () =>
      random.sample([0, 1, 2, 3], random.int(1, 3)),
    );
    const joltages = Array.from({ length: 4 }, () => random.int(2, 6));
    const text = `[....] (${buttons.join(') (')}) {${joltages}}`;
    const found = await solve(Day, text).then(
      ({ part2 }) => Number(part2),
      ({ message }) => message,
    );
    const fewest = tryEveryCount(buttons, joltages);
    expect(found).toEqual(fewest < Infinity ? fewest : expect.stringContaining('no presses'));
  }
});

test('half presses do not count', async () => {
  expect((await solve(Day, '[...] (0,1) (1,2) (0,2) (0) (1) (2) {1,1,1}')).part2).toBe('2');
});

test('presses are exact past 2^53', async () => {
  const text = '[#.] (0) (1) {9007199254740991,9007199254740990}';
  expect((await solve(Day, text)).part2).toBe('18014398509481981');
});
