import { scaled, type Random } from '@adventkit/core';
import { chunks, times } from '@adventkit/lib/collections';

/** A walled square with the robot in the middle, crowded enough to push stacks of boxes. The moves span lines. */
export function generate(random: Random, scale: number): string {
  const side = scaled(50, Math.sqrt(scale), 8);
  const middle = (side - 1) >> 1;
  const cell = (x: number, y: number): string => {
    if (x % (side - 1) === 0 || y % (side - 1) === 0) return '#';
    if (x === middle && y === middle) return '@';
    return random.chance(0.06) ? '#' : random.chance(0.26 + 1 / side) ? 'O' : '.';
  };
  const rows = times(side, (y) => times(side, (x) => cell(x, y)).join(''));

  const moves = random.text(scaled(20_000, scale, 120), '^>v<');
  const lines = chunks(moves, Math.min(1000, Math.ceil(moves.length / 2)), { partial: true });
  return `${rows.join('\n')}\n\n${lines.map((line) => line.join('')).join('\n')}`;
}
