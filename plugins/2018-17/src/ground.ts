import { max, min } from '@adventkit/lib/collections';
import { code, FlatGrid } from '@adventkit/lib/grid';

export interface Vein {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** `firstCounted` is where the highest row with clay starts. */
export interface Ground {
  readonly grid: FlatGrid;
  readonly spring: number;
  readonly firstCounted: number;
}

export interface Water {
  readonly wet: number;
  readonly settled: number;
}

export const SPRING_X = 500;
export const CLAY: number = code('#');
const SAND = code('.');
const FLOWING = code('|');
const SETTLED = code('~');

/** The ground down to the lowest clay, with a column at each side for what spills. */
export function groundOf(veins: Vein[]): Ground {
  const west = min(veins, ({ left }) => left);
  const east = max(veins, ({ right }) => right);
  const highest = min(veins, ({ top }) => top);
  const [first, last] = [Math.min(west, SPRING_X) - 1, Math.max(east, SPRING_X) + 1];
  const grid = FlatGrid.blank(last - first + 1, max(veins, ({ bottom }) => bottom) + 1, SAND);
  for (const { left, right, top, bottom } of veins) {
    for (let y = top; y <= bottom; y++)
      for (let x = left; x <= right; x++) grid.cells[grid.indexOf(x - first, y)] = CLAY;
  }
  return { grid, spring: grid.indexOf(SPRING_X - first, 0), firstCounted: grid.indexOf(0, highest) };
}

/** Runs the spring until nothing changes. `onChange` gets a position in each fall, and in each row that spreads. */
export function flood({ grid, spring, firstCounted }: Ground, onChange: (at: number) => void): Water {
  const { cells, stride } = grid;
  const water = { wet: 0, settled: 0 };
  const soak = (at: number, kind: number): void => {
    if (cells[at] === SAND && at >= firstCounted) water.wet++;
    cells[at] = kind;
  };
  const isHeld = (at: number): boolean => cells[at + stride] === CLAY || cells[at + stride] === SETTLED;
  const reach = (from: number, step: number): number => {
    let at = from;
    while (isHeld(at) && cells[at + step] !== CLAY) at += step;
    return at;
  };

  soak(spring, FLOWING);
  const sources = [spring];
  while (sources.length > 0) {
    let at = sources.pop()!;
    if (cells[at] === SETTLED) continue;
    while (cells[at + stride] === SAND) soak((at += stride), FLOWING);
    if (isHeld(at)) {
      const left = reach(at, -1);
      const right = reach(at, 1);
      const settles = isHeld(left) && isHeld(right);
      for (let tile = left; tile <= right; tile++) {
        soak(tile, settles ? SETTLED : FLOWING);
        if (settles && cells[tile - stride] === FLOWING) sources.push(tile - stride);
      }
      if (settles) water.settled += right - left + 1;
      if (cells[left + stride] === SAND) sources.push(left);
      if (cells[right + stride] === SAND) sources.push(right);
    }
    onChange(at);
  }
  return water;
}
