import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import { generate } from './generate.js';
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

test.each([1, 2, 3, 4, 5, 6])('generated swarm %i agrees with 500 ticks', async (seed) => {
  const text = generate(new Random(seed), 0.01);
  const particles = text.split('\n').map((line) => line.match(/-?\d+/g).map(Number));
  let left = particles;
  for (let tick = 0; tick < 500; tick++) {
    for (const particle of particles) for (let i = 5; i >= 0; i--) particle[i] += particle[i + 3];
    left = left.filter((a) => !left.some((b) => a !== b && a[0] === b[0] && a[1] === b[1] && a[2] === b[2]));
  }
  const distances = particles.map(([x, y, z]) => Math.abs(x) + Math.abs(y) + Math.abs(z));
  const closest = distances.indexOf(Math.min(...distances));
  expect(await solve(Day, text)).toEqual({ part1: String(closest), part2: String(left.length) });
});
