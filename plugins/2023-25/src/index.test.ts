import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

/** Each component is wired to the next two, all round. */
const ring = (name, size) =>
  Array.from(
    { length: size },
    (_, i) => `${name}${i}: ${name}${(i + 1) % size} ${name}${(i + 2) % size}`,
  ).join('\n');
const BRIDGES = 'a0: b0\na1: b1\na2: b2';

test('the farthest component may be on the same side as the first', async () => {
  expect(await solve(Day, [ring('a', 40), ring('b', 5), BRIDGES].join('\n'))).toEqual({ part1: '200' });
});

test('long paths need no deep stack', async () => {
  expect(await solve(Day, [ring('a', 5), ring('b', 12_000), BRIDGES].join('\n'))).toEqual({ part1: '60000' });
});

test('wiring with no cut of three is refused', async () => {
  await expect(solve(Day, ring('a', 9))).rejects.toThrow('no three wires');
  await expect(solve(Day, `${ring('a', 5)}\n${ring('b', 5)}`)).rejects.toThrow('fewer than three');
});
