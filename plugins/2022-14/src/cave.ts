import { code, FlatGrid } from '@adventkit/lib/grid';

export type Path = [x: number, y: number][];

export const SOURCE_X = 500;
export const AIR: number = code('.');
export const ROCK: number = code('#');
export const SAND: number = code('o');

/** All that sand could reach. The source is in the middle of the top row, and the border below is the floor. */
export function caveOf(paths: Path[], lowest: number): FlatGrid {
  const reach = lowest + 1;
  const cave = FlatGrid.blank(2 * reach + 1, reach + 1, AIR, { border: ROCK });
  const left = SOURCE_X - reach;
  for (const path of paths) {
    let [fromX, fromY] = path[0]!;
    for (const [toX, toY] of path) {
      const last = Math.min(Math.max(fromX, toX) - left, cave.width - 1);
      for (let x = Math.max(Math.min(fromX, toX) - left, 0); x <= last; x++) {
        for (let y = Math.min(fromY, toY); y <= Math.max(fromY, toY); y++)
          cave.cells[cave.indexOf(x, y)] = ROCK;
      }
      fromX = toX;
      fromY = toY;
    }
  }
  return cave;
}

/** Pours until the source is blocked or, with no floor, a grain falls past the rocks: `spill` is then its x. */
export function pour(
  cave: FlatGrid,
  hasFloor: boolean,
  onRest?: () => void,
): { grains: number; spill?: number } {
  const { cells, stride, width, height } = cave;
  const path = new Int32Array(height);
  const abyss = hasFloor ? height : height - 1;
  path[0] = cave.indexOf(width >> 1, 0);
  let grains = 0;
  for (let y = cells[path[0]] === AIR ? 0 : -1; y >= 0;) {
    const at = path[y]!;
    if (y === abyss) return { grains, spill: SOURCE_X + cave.x(at) - (width >> 1) };
    const below = at + stride;
    if (cells[below] === AIR) path[++y] = below;
    else if (cells[below - 1] === AIR) path[++y] = below - 1;
    else if (cells[below + 1] === AIR) path[++y] = below + 1;
    else {
      cells[at] = SAND;
      y--;
      grains++;
      onRest?.();
    }
  }
  return { grains };
}
