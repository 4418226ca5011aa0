import { Random, solve } from '@adventkit/core';
import { sequences } from '@adventkit/lib/combinatorics';
import { breadthFirst } from '@adventkit/lib/search';
import { testExamples } from '@adventkit/testing';
import { fewestSteps, isSafe } from './facility.js';
import Day from './index.js';

testExamples(Day);

/** A state is the lift's floor, then each generator's and its chip's. */
function plainSearch(floors) {
  const fries = (at) =>
    [2, 4, 6].some(
      (chip) => chip < at.length && at[chip] !== at[chip - 1] && [1, 3, 5].some((i) => at[i] === at[chip]),
    );
  return breadthFirst({
    starts: [[0, ...floors]],
    key: (at) => at.reduce((key, floor) => 4 * key + floor),
    isGoal: (at) => at.every((floor) => floor === 3),
    next: (at, reach) => {
      for (const to of [at[0] - 1, at[0] + 1].filter((floor) => floor >= 0 && floor < 4)) {
        for (let a = 1; a < at.length; a++) {
          for (let b = a; b < at.length && at[a] === at[0]; b++) {
            const after = at[b] === at[0] && at.with(0, to).with(a, to).with(b, to);
            if (after && !fries(after)) reach(after);
          }
        }
      }
    },
  }).cost;
}

test('which chip goes with which generator matters, as a plain search finds', () => {
  const random = new Random(1);
  const layouts = (count) => [...sequences(sequences([0, 1, 2, 3], 2), count)].filter(isSafe);
  const chosen = [...random.sample(layouts(2), 20), ...random.sample(layouts(3), 8)];
  expect(chosen.map(fewestSteps)).toEqual(chosen.map((pairs) => plainSearch(pairs.flat())));
});

test.each([
  ['a tin generator', 'nothing relevant', /no tin microchip/],
  ['a tin generator', 'a tin generator', /listed twice/],
  ['nothing relevant', 'a tin generator and a tin-compatible microchip', /no steps/],
  ['a tin-compatible microchip', 'a tin generator', /fried/],
])('%s below %s is refused', async (first, second, message) => {
  const rest = 'The third floor contains nothing relevant.\nThe fourth floor contains nothing relevant.';
  const text = `The first floor contains ${first}.\nThe second floor contains ${second}.\n${rest}`;
  await expect(solve(Day, text)).rejects.toThrow(message);
});
