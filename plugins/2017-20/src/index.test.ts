import { Random, solve } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { pairs } from '@adventkit/lib/combinatorics';
import { testExamples } from '@adventkit/testing';
import { collisions } from './collisions.js';
import Day from './index.js';

testExamples(Day);

test('neither starting speed nor 100 ticks settles a tie in acceleration', async () => {
  const text = 'p=<0,0,0>, v=<0,0,0>, a=<1,0,0>\np=<9000,0,0>, v=<-5,0,0>, a=<1,0,0>';
  expect(await solve(Day, text, { part: 1 })).toEqual({ part1: '1' });
});

test('a collision counts however late it is, and a near miss does not', async () => {
  const chase = (p) => `p=<0,0,0>, v=<0,0,0>, a=<400,0,0>\np=<${p},0,0>, v=<0,0,0>, a=<0,0,0>`;
  expect(await solve(Day, chase(200 * 500_000 * 500_001), { part: 2 })).toEqual({ part2: '0' });
  expect(await solve(Day, chase(200 * 500_000 * 500_001 + 1), { part: 2 })).toEqual({ part2: '2' });
});

test('a crowd in a small space agrees with trying each pair at each tick', () => {
  const random = new Random(1);
  const axis = () => ({ p: random.int(-4, 4), v: random.int(-2, 2), a: random.int(-1, 1) });
  const particles = times(150, () => times(3, axis));
  const placeAt = (axes, t) => axes.map(({ p, v, a }) => p + v * t + (a * t * (t + 1)) / 2).join();
  const paths = particles.map((particle) => times(16, (tick) => placeAt(particle, tick)));
  const meetings = [...pairs(paths.keys())].flatMap(([first, second]) => {
    const tick = paths[first].findIndex((place, at) => place === paths[second][at]);
    return tick < 0 ? [] : [`${tick} ${first} ${second}`];
  });
  const found = collisions(particles).map(({ tick, first, second }) => `${tick} ${first} ${second}`);
  expect(found.sort()).toEqual(meetings.sort());
});
