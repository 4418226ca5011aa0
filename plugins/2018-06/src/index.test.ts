import { Random, solve } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';
import { manhattan, point } from '@adventkit/lib/points';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';
import { finiteAreas } from './areas.js';

testExamples(Day);

test('the safe region may reach outside the coordinates', async () => {
  expect(await solve(Day, '0, 0', { part: 2, params: { limit: 3 } })).toEqual({ part2: '13' });
});

test('areas agree with measuring from every location, ties included', () => {
  const random = new Random(1);
  for (let round = 0; round < 15; round++) {
    const places = times(12, () => point(random.int(0, 9), random.int(0, 9)));
    const areas = places.map(() => 0);
    for (const x of range(-1, 11)) {
      for (const y of range(-1, 11)) {
        const distances = places.map((place) => manhattan(place, point(x, y)));
        const owner = distances.indexOf(Math.min(...distances));
        if (distances.lastIndexOf(distances[owner]) === owner)
          areas[owner] += [x, y].some((v) => v < 0 || v > 9) ? Infinity : 1;
      }
    }
    expect(finiteAreas(places)).toEqual(areas.filter((area) => area > 0 && area < Infinity));
  }
});

test('a repeated coordinate gets a warning', async () => {
  const { warnings } = await solve(Day, '0, 0\n0, 0', { part: 2, params: { limit: 3 } });
  expect(warnings).toEqual([expect.stringContaining('line 2')]);
});

test('a small generated input has under 400 characters', () => {
  for (let seed = 1; seed <= 10; seed++) expect(generate(new Random(seed), 0.01).length).toBeLessThan(400);
});
