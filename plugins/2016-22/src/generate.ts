import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const HEADING = ['root@ebhq-gridcenter# df -h', 'Filesystem              Size  Used  Avail  Use%'];

/**
 * As in real inputs, one wall of full nodes runs to the right edge, below the top two rows and above the empty node.
 * The top row has a node of the largest ordinary size, by which some solvers tell the walls.
 */
export function generate(random: Random, scale: number): string {
  const side = scaled(30, Math.sqrt(scale), 4);
  const [width, height] = [side + random.int(0, side >> 2), side + random.int(0, 1)];
  const [wallX, wallY] = [random.int(1, width - 2), random.int(2, height - 2)];
  const [gapX, gapY] = [random.int(wallX, width - 1), random.int(wallY + 1, height - 1)];
  const node = (x: number, y: number): string => {
    const isWall = y === wallY && x >= wallX;
    const size = isWall ? random.int(501, 510) : x === 0 && y === 0 ? 94 : random.int(85, 94);
    const used = isWall ? random.int(490, 499) : x === gapX && y === gapY ? 0 : random.int(64, 73);
    const figures = [`${size}T`.padStart(6), `${used}T`.padStart(6), `${size - used}T`.padStart(7)];
    return (
      `/dev/grid/node-x${x}-y${y}`.padEnd(22) +
      figures.join('') +
      `${Math.floor((100 * used) / size)}%`.padStart(6)
    );
  };
  return [...HEADING, ...times(width, (x) => times(height, (y) => node(x, y))).flat()].join('\n');
}
