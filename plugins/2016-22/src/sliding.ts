import type { FlatGrid } from '@adventkit/lib/grid';
import { dijkstra } from '@adventkit/lib/search';

export const WALL = 1;

/** The fewest moves that slide the data from the top right to the top left, by A* over its place and the gap's. */
export function fewestMoves(grid: FlatGrid, firstGap: number): number | undefined {
  const { cells, steps } = grid;
  const places = cells.length;
  const [start, goal] = [grid.indexOf(grid.width - 1, 0), grid.indexOf(0, 0)];
  if (start === firstGap || cells[start] === WALL || cells[goal] === WALL) return undefined;
  if (start === goal) return 0;
  // Until the data has moved, the gap's true way to it is known, walls and all.
  const toStart = grid.distances(start, WALL);
  const afterArriving = leastMoves(grid, start, start - 1);
  return dijkstra({
    starts: [start * places + firstGap],
    isGoal: (state) => Math.floor(state / places) === goal,
    estimate: (state) => {
      const data = Math.floor(state / places);
      const gap = state % places;
      return Math.max(leastMoves(grid, data, gap), data === start ? toStart[gap]! - 1 + afterArriving : 0);
    },
    next: (state, reach) => {
      const data = Math.floor(state / places);
      const gap = state % places;
      for (const step of steps) {
        if (cells[gap + step] !== WALL) reach((gap + step === data ? gap : data) * places + gap + step);
      }
    },
  }).cost;
}

/**
 * With no walls, the gap goes round to the data's left. One move gains a column, and five each column after that:
 *
 *     . G _    . G .    . G .    . G .    _ G .    G _ .
 *     . . .    . . _    . _ .    _ . .    . . .    . . .
 */
function leastMoves(grid: FlatGrid, data: number, gap: number): number {
  const column = grid.x(data);
  if (column === 0) return 0;
  const across = grid.x(gap) - (column - 1);
  const down = grid.y(gap) - grid.y(data);
  const detour = down === 0 && across > 0 ? 2 : 0;
  return Math.abs(across) + Math.abs(down) + detour + 5 * column - 4;
}
