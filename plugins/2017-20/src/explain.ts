import { working, type Integer } from '@adventkit/core';
import { exactSum, groupBy, max, pairs, sortBy, sum } from '@adventkit/lib';
import type { Particle } from './collisions.js';
import Day from './index.js';

/** So late that no start within the limit below can still change the order. */
const IN_THE_END = 10_000_000n;

export function distanceAfter(particle: Particle, ticks: bigint): Integer {
  return exactSum(particle, ({ p, v, a }) => {
    const place = BigInt(p) + BigInt(v) * ticks + (BigInt(a) * ticks * (ticks + 1n)) / 2n;
    return place < 0n ? -place : place;
  });
}

export const pullOf = (particle: Particle): number => sum(particle, ({ a }) => Math.abs(a));

/** Two particles never meet once they are apart on some axis, and neither speed nor pull narrows the gap. */
function haveParted(one: Particle, other: Particle): boolean {
  return one.some(({ p, v, a }, axis) => {
    const side = Math.sign(p - other[axis]!.p);
    return side !== 0 && side * (v - other[axis]!.v) >= 0 && side * (a - other[axis]!.a) >= 0;
  });
}

export default working(Day, {
  parse: (_, swarm) => ({
    swarm,
    largest: max(swarm.flat(), ({ p, v, a }) => max([p, v, a], (value) => Math.abs(value))),
  }),
  part1({ swarm, largest }, show) {
    show.limit(largest, 100_000, 'as its largest number');
    const rows = swarm.map((particle, id) => ({
      particle: id,
      acceleration: pullOf(particle),
      'distance at tick 100': distanceAfter(particle, 100n),
      'at 1000': distanceAfter(particle, 1000n),
      'at ten million': distanceAfter(particle, IN_THE_END),
    }));
    const ranked = sortBy(rows, (row) => row['at ten million']);
    show.table(ranked);
    return ranked[0]!.particle;
  },
  part2({ swarm, largest }, show) {
    show.limit(largest, 100_000, 'as its largest number');
    const left = new Map(swarm.entries());
    for (let tick = 0; pairs(left.values()).some(([one, other]) => !haveParted(one, other)); tick++) {
      for (const [at, ids] of groupBy(left.keys(), (id) =>
        left
          .get(id)!
          .map(({ p }) => p)
          .join(),
      )) {
        if (ids.length === 1) continue;
        for (const id of ids) left.delete(id);
        show.row({ tick, at, 'these collide': ids, left: left.size });
      }
      for (const [id, axes] of left)
        left.set(id, axes.map(({ p, v, a }) => ({ p: p + v + a, v: v + a, a })) as Particle);
    }
    show.note('Every two particles that are left are moving apart for good.');
    return left.size;
  },
});
