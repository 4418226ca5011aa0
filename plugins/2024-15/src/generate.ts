import { scaled, type Random } from '@adventkit/core';
import { chunks, times } from '@adventkit/lib/collections';

/** Shifts the first and third rows of the stack by half a box, goes back, and pushes the whole stack down. */
const OPENING = '>>>>>>>>v<>vv<>^^^<<<v';

/**
 * A walled square with the robot in the middle. The moves span lines. Random moves seldom line up wide boxes, so the
 * first ones build and push a stack that forks. It may join again, or have a wall in front of just one branch.
 */
export function generate(random: Random, scale: number): string {
  const side = scaled(50, Math.sqrt(scale), 11);
  const middle = (side - 1) >> 1;
  const stack = [
    '@....',
    '...O.',
    '..OO.',
    random.pick(['...O.', '...O.', '..OO.', '.OOO.', '..O..', '...#.', '..#..']),
    random.text(5, '.......#'),
  ];
  const isUp = random.chance(0.5);
  const cell = (x: number, y: number): string => {
    if (x % (side - 1) === 0 || y % (side - 1) === 0) return '#';
    const planned = stack[isUp ? middle - y : y - middle]?.[x - middle];
    return planned ?? (random.chance(0.06) ? '#' : random.chance(0.26 + 1 / side) ? 'O' : '.');
  };
  const rows = times(side, (y) => times(side, (x) => cell(x, y)).join(''));

  const opening = isUp ? OPENING.replace(/[v^]/g, (arrow) => (arrow === 'v' ? '^' : 'v')) : OPENING;
  const moves = opening + random.text(scaled(20_000, scale, 80) - opening.length, '^>v<');
  const lines = chunks(moves, Math.min(1000, Math.ceil(moves.length / 2)), { partial: true });
  return `${rows.join('\n')}\n\n${lines.map((line) => line.join('')).join('\n')}`;
}
