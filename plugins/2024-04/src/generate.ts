import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { ALL_DIRECTIONS } from '@adventkit/lib/points';

/** A square of the four letters, with words in all directions, some wrapped round an edge, and at least one cross. */
export function generate(random: Random, scale: number): string {
  const side = scaled(140, Math.sqrt(scale), 6);
  const rows = times(side, () => [...random.text(side, 'XMAS')]);
  const write = (text: string, x: number, y: number, dx: number, dy: number): void => {
    [...text].forEach(
      (letter, i) => (rows[(y + i * dy + side) % side]![(x + i * dx + side) % side] = letter),
    );
  };

  const area = side * side;
  for (let word = 0; word < area / 3; word++) {
    const { x, y } = random.pick(ALL_DIRECTIONS);
    write('XMAS', random.int(0, side - 1), random.int(0, side - 1), x, y);
  }
  for (let cross = 0; cross < area / 25; cross++) {
    const [x, y] = [random.int(0, side - 3), random.int(0, side - 3)];
    write(random.pick(['MAS', 'SAM']), x, y, 1, 1);
    write(random.pick(['MAS', 'SAM']), x + 2, y, -1, 1);
  }
  return rows.map((row) => row.join('')).join('\n');
}
