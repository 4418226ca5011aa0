import { max, min, times } from '@adventkit/lib/collections';
import type { FlatGrid } from '@adventkit/lib/grid';
import { ROCK, SAND } from './cave.js';

const LARGEST = 300;

/**
 * A function that draws the cave as it is then, always at one size. With no floor it shows only the rocks' columns.
 * In a large cave a mark stands for a square of tiles, and rock goes before sand.
 */
export function framing(cave: FlatGrid, hasFloor: boolean): () => string {
  let columns: [first: number, last: number] | undefined;
  return () => {
    const [first, last] = (columns ??= hasFloor ? [0, cave.width - 1] : rockColumns(cave));
    const [width, height] = [last - first + 1, cave.height + Number(hasFloor)];
    const zoom = Math.ceil(Math.max(width, height) / LARGEST);
    const rows = times(Math.ceil(height / zoom), () => Array<string>(Math.ceil(width / zoom)).fill('.'));
    rows[0]![Math.floor(((cave.width >> 1) - first) / zoom)] = '+';
    for (let y = 0; y < height; y++) {
      const row = rows[Math.floor(y / zoom)]!;
      for (let x = 0; x < width; x++) {
        const [tile, column] = [cave.cells[cave.indexOf(first + x, y)], Math.floor(x / zoom)];
        if (tile === ROCK) row[column] = '#';
        else if (tile === SAND && row[column] !== '#') row[column] = 'o';
      }
    }
    return rows.map((row) => row.join('')).join('\n');
  };
}

function rockColumns(cave: FlatGrid): [first: number, last: number] {
  const xs = [cave.width >> 1, ...cave.findAll(ROCK).map((at) => cave.x(at))];
  return [Math.max(min(xs) - 2, 0), Math.min(max(xs) + 2, cave.width - 1)];
}
