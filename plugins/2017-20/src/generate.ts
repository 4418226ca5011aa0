import { scaled, type Random } from '@adventkit/core';
import { sum, times } from '@adventkit/lib/collections';

interface Particle {
  readonly p: number[];
  readonly v: number[];
  readonly a: number[];
}

/**
 * Groups of two or more collide within 40 ticks. Some particles would meet one that is already gone, and some miss
 * another along one axis only. None start together. Often several tie for the least acceleration, and then the
 * closest is settled by tick 500.
 */
export function generate(random: Random, scale: number): string {
  const vector = (reach: number): number[] => times(3, () => random.int(-reach, reach));
  const passing = (place: number[], tick: number): Particle => {
    let a = vector(15);
    while (sum(a, Math.abs) < 10) a = vector(15);
    const v = vector(100);
    return { p: placeAt({ p: place, v: v.map((speed) => -speed), a: a.map((pull) => -pull) }, tick), v, a };
  };

  const particles = times(random.int(1, 3), (rank): Particle => {
    // The distance grows by t²/2 for each, and by 20 more a tick for each rank.
    const [sign, axis, v] = [random.pick([-1, 1]), random.int(0, 2), vector(60)];
    v[axis] = sign * (20 * rank - sum(v.with(axis, 0), Math.abs));
    return { p: vector(1000), v, a: [0, 0, 0].with(axis, sign) };
  });
  const count = scaled(1000, scale, 6);
  while (particles.length < count) {
    const [place, tick] = [vector(50), random.int(10, 30)];
    const size = particles.length < 4 || random.chance(0.17) ? random.int(2, scale < 0.05 ? 3 : 7) : 1;
    particles.push(...times(size, () => passing(place, tick)));
    if (size === 1) {
      const axis = random.int(0, 2);
      if (random.chance(0.3))
        particles.push(passing(place.with(axis, place[axis]! + random.int(1, 9)), tick));
      continue;
    }
    if (random.chance(0.5)) continue;
    const later = tick + random.int(1, 9);
    particles.push(passing(placeAt(particles.at(-1)!, later), later));
  }
  // Solvers make room for just the real number. A small input keeps its last group whole.
  if (scale === 1) particles.length = count;
  const starts = new Map(particles.toReversed().map((particle) => [particle.p.join(), particle]));
  return random
    .shuffle(starts.values())
    .map(({ p, v, a }) => `p=<${p.join()}>, v=<${v.join()}>, a=<${a.join()}>`)
    .join('\n');
}

function placeAt({ p, v, a }: Particle, tick: number): number[] {
  return p.map((start, axis) => start + v[axis]! * tick + (a[axis]! * tick * (tick + 1)) / 2);
}
