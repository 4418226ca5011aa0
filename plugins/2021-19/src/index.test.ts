import { Random, solve } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

/** A second scanner at (1100, 20, 30), turned about z, that sees these beacons too. */
function reports(shared, own = []) {
  const turned = shared.map(([x, y, z]) => [y - 20, 1100 - x, z - 30]);
  return [[...shared, ...own], turned]
    .map((beacons, id) => `--- scanner ${id} ---\n${beacons.join('\n')}`)
    .join('\n\n');
}

const LATTICE = [...times(11, (i) => [500 + 10 * (i % 4), 10 * (i >> 2), 0]), [500, 0, 10]];

test('distances may repeat, and offsets may be 0 or alike', async () => {
  expect(await solve(Day, reports(LATTICE, [[-900, 0, 0]]))).toEqual({ part1: '13', part2: '1150' });
});

test.each([
  ['only 11 beacons are shared', reports(LATTICE.slice(1), [[-900, 0, 0]])],
  ['the shared beacons are in a line', reports(times(12, (i) => [500, i * i, 0]))],
  ['a beacon in range is not seen', reports(LATTICE, [[600, 300, 200]])],
  [
    'one report is a mirror image',
    `--- scanner 0 ---\n${LATTICE.join('\n')}\n\n--- scanner 1 ---\n${LATTICE.map(([x, y, z]) => [-x, y, z]).join('\n')}`,
  ],
])('it refuses when %s', async (_, text) => {
  await expect(solve(Day, text)).rejects.toThrow(/cannot be placed/);
});

test('a small generated input has under 400 characters', () => {
  for (let seed = 1; seed <= 10; seed++) expect(generate(new Random(seed), 0.01).length).toBeLessThan(400);
});
