import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';
import { pairs } from '@adventkit/lib/combinatorics';

interface Stone {
  readonly position: number[];
  readonly velocity: number[];
}

/** The most characters at the smallest scales. */
const SHORT = 400;

/**
 * One throw hits every stone, each at its own whole time. Positions are of a real size, since the test area is fixed.
 * No velocity has a 0 in it. On each axis the stones share speeds in pairs, so some paths are parallel in x and y, and
 * the last stone keeps level with the rock on one axis.
 */
export function generate(random: Random, scale: number): string {
  const isSmallest = scale <= 0.01;
  const count = isSmallest ? 6 : scaled(300, scale, 8);
  const speeds = range(-200, 201).filter((speed) => speed !== 0);
  const velocity = times(3, () => random.pick([-1, 1]) * random.int(10, 150));
  const start = velocity.map((speed) => 3e14 - speed * 5e11 + random.int(-2e13, 2e13));

  for (;;) {
    const moments = new Set<number>();
    while (moments.size < count) moments.add(random.int(5e10, 1e12));
    const axes = velocity.map((own) => {
      const others = speeds.filter((speed) => speed !== own);
      const half = times(Math.ceil(count / 2), () => random.pick(others));
      return random.shuffle([...half, ...half]);
    });
    const level = random.int(0, 2);
    axes[level]![count - 1] = velocity[level]!;
    const velocities = times(count, (stone) => axes.map((axis) => axis[stone]!));
    // Solutions take the first few stones, and need them to move differently.
    if (new Set(velocities.slice(0, 8).map(String)).size < Math.min(count, 8)) continue;
    const stones = Array.from(moments, (time, stone) => {
      const own = velocities[stone]!;
      const position = start.map((from, axis) => from + time * (velocity[axis]! - own[axis]!));
      return { position, velocity: own };
    });
    if (count < 20 && !range(3).every((axis) => fixesSpeed(stones, axis))) continue;
    const text = stones
      .map((stone) => `${stone.position.join(', ')} @ ${stone.velocity.join(', ')}`)
      .join('\n');
    if (!isSmallest || text.length < SHORT) return text;
  }
}

/**
 * If two stones share a speed, then the rock's speed less theirs divides the gap between them. Many solutions find the
 * rock's speed so, and need it to be the only one that suits all such pairs. With many stones it always is.
 */
function fixesSpeed(stones: Stone[], axis: number): boolean {
  const alike = pairs(stones)
    .filter(([a, b]) => a.velocity[axis] === b.velocity[axis])
    .toArray();
  const suits = (speed: number): boolean =>
    alike.every(([a, b]) => {
      const closing = speed - a.velocity[axis]!;
      return closing === 0 || (a.position[axis]! - b.position[axis]!) % closing === 0;
    });
  return range(-1000, 1001).filter(suits).length === 1;
}
