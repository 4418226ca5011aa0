import { working, type Show } from '@adventkit/core';
import { lcm, range, sum } from '@adventkit/lib';
import Day from './index.js';

/** The four moons along one axis, which the other two never affect. */
interface Motion {
  readonly positions: number[];
  readonly velocities: number[];
}

const atRest = (positions: number[]): Motion => ({ positions, velocities: positions.map(() => 0) });

function step({ positions, velocities }: Motion): Motion {
  const pulled = velocities.map(
    (velocity, moon) => velocity + sum(positions, (other) => Math.sign(other - positions[moon]!)),
  );
  return { positions: positions.map((position, moon) => position + pulled[moon]!), velocities: pulled };
}

function energy(axes: Motion[], steps: number, show: Show): number {
  return sum(range(4), (moon) => {
    const position = axes.map(({ positions }) => positions[moon]!);
    const velocity = axes.map(({ velocities }) => velocities[moon]!);
    const [potential, kinetic] = [sum(position, Math.abs), sum(velocity, Math.abs)];
    show.row({
      'after step': steps,
      moon: moon + 1,
      position,
      velocity,
      potential,
      kinetic,
      total: potential * kinetic,
    });
    return potential * kinetic;
  });
}

export default working(Day, {
  part1(starts, show, { steps }) {
    let axes = starts.map(atRest);
    for (let done = 0; done < steps; done++) {
      if (done > 0 && done <= 3) energy(axes, done, show);
      axes = axes.map(step);
    }
    return energy(axes, steps, show);
  },
  part2(starts, show) {
    const periods = starts.map((start, axis) => {
      const isBack = ({ positions, velocities }: Motion): boolean =>
        start.every((at, moon) => positions[moon] === at && velocities[moon] === 0);
      let steps = 1;
      for (let motion = step(atRest(start)); !isBack(motion); motion = step(motion))
        show.limit(++steps, 2_000_000, 'or more steps in a period');
      show.row({ axis: 'xyz'[axis], 'starts at': start, 'is back and at rest after': steps });
      return steps;
    });
    show.note('All three axes are back at once after the least common multiple of these.');
    return lcm(periods);
  },
});
