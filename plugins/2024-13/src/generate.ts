import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const OFFSET = 10 ** 13;

/**
 * Buttons move 11 to 99 and are never parallel. Each part has prizes to win. A whole solution is always positive,
 * and in part 1 it is within 100 presses, which it may reach.
 */
export function generate(random: Random, scale: number): string {
  const machines = times(scaled(320, scale, 3), (i) => machine(random, [0, OFFSET, undefined][i % 3]));
  return random.shuffle(machines).join('\n\n');
}

/** A machine that can be won at this offset, if there is one. */
function machine(random: Random, offset: number | undefined): string {
  const step = (): number => random.int(11, 99);
  const presses = (): number => (random.chance(0.1) ? 100 : random.int(5, 100));
  for (;;) {
    const [ax, ay, bx, by] = [step(), step(), step(), step()];
    const determinant = ax * by - ay * bx;
    if (Math.abs(determinant) < 100) continue;
    const solve = (x: number, y: number): [number, number] => [
      (x * by - y * bx) / determinant,
      (y * ax - x * ay) / determinant,
    ];

    let [x, y] = [random.int(1000, 19_999), random.int(1000, 19_999)];
    if (offset !== undefined) {
      const [a, b] = offset === 0 ? [presses(), presses()] : solve(x + offset, y + offset).map(Math.round);
      if (a! < 1 || b! < 1) continue;
      [x, y] = [a! * ax + b! * bx - offset, a! * ay + b! * by - offset];
    }
    const isFair = (counts: number[], most: number): boolean =>
      !counts.every(Number.isInteger) || counts.every((count) => count >= 1 && count <= most);
    if (isFair(solve(x, y), 100) && isFair(solve(x + OFFSET, y + OFFSET), Infinity)) {
      return `Button A: X+${ax}, Y+${ay}\nButton B: X+${bx}, Y+${by}\nPrize: X=${x}, Y=${y}`;
    }
  }
}
