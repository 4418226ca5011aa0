import type { Input } from '@adventkit/core';
import { groupBy } from '@adventkit/lib/collections';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { dijkstra } from '@adventkit/lib/search';

/** A labelled tile. `twin` is where its portal leads, and `descent` is 1 on the inner edge and -1 on the outer. */
interface Gate {
  readonly twin: number | undefined;
  readonly descent: number;
  readonly walks: Walk[];
}

interface Walk {
  readonly to: number;
  readonly steps: number;
}

export interface Donut {
  readonly gates: Gate[];
  readonly start: number;
  readonly end: number;
  readonly fail: (message: string) => never;
}

interface Label {
  readonly name: string;
  readonly tile: number;
  readonly isOuter: boolean;
}

export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const FLOOR = code('.');

export function readMaze(input: Input): FlatGrid {
  return FlatGrid.read(input, `#. ${LETTERS}`, { border: ' ', thickness: 2 });
}

export function readDonut(input: Input): Donut {
  const maze = readMaze(input);
  const labels = labelsOf(maze);
  const byName = groupBy(labels.keys(), (index) => labels[index]!.name);
  const only = (name: string): number =>
    byName.get(name)?.[0] ?? input.fail(`the maze has no tile labelled ${name}`);
  const [start, end] = [only('AA'), only('ZZ')];

  const walksFrom = walker(maze, labels);
  const gates = labels.map(({ name, tile, isOuter }, index): Gate => {
    const alike = byName.get(name)!;
    const wanted = name === 'AA' || name === 'ZZ' ? 1 : 2;
    if (alike.length !== wanted)
      maze.fail(tile, `expected ${wanted} of the label ${name}, found ${alike.length}`);
    const walks = walksFrom(index);
    return { twin: alike.find((other) => other !== index), descent: isOuter ? -1 : 1, walks };
  });
  return { gates, start, end, fail: (message) => maze.fail(labels[start]!.tile, message) };
}

/** A breadth-first search from any label's tile to the others. Each reaches little of the maze, so all share their arrays. */
function walker({ cells, steps }: FlatGrid, labels: Label[]): (from: number) => Walk[] {
  const lastWalkers = new Int32Array(cells.length).fill(-1);
  const distances = new Int32Array(cells.length);
  const queue = new Int32Array(cells.length);
  return (from) => {
    const start = (queue[0] = labels[from]!.tile);
    lastWalkers[start] = from;
    distances[start] = 0;
    for (let head = 0, tail = 1; head < tail; head++) {
      const at = queue[head]!;
      for (let way = 0; way < 4; way++) {
        const to = at + steps[way]!;
        if (cells[to] !== FLOOR || lastWalkers[to] === from) continue;
        lastWalkers[to] = from;
        distances[to] = distances[at]! + 1;
        queue[tail++] = to;
      }
    }
    const walks: Walk[] = [];
    labels.forEach(({ tile }, to) => {
      if (to !== from && lastWalkers[tile] === from) walks.push({ to, steps: distances[tile]! });
    });
    return walks;
  };
}

/** The length of the best route. With `deepest`, portals change the level, down to that one. */
export function fewestSteps({ gates, start, end }: Donut, deepest?: number): number | undefined {
  const { length } = gates;
  return dijkstra({
    starts: [start],
    isGoal: (state) => state === end,
    next: (state, reach) => {
      const level = Math.floor(state / length);
      // A walk is worth taking only to the end, or to go through a portal.
      for (const { to, steps } of gates[state % length]!.walks) {
        const { twin, descent } = gates[to]!;
        const beyond = deepest === undefined ? 0 : level + descent;
        if (to === end && level === 0) reach(end, steps);
        if (twin !== undefined && beyond >= 0 && beyond <= (deepest ?? 0))
          reach(beyond * length + twin, steps + 1);
      }
    },
  }).cost;
}

export function labelsOf(maze: FlatGrid): Label[] {
  const { cells } = maze;
  const labels: Label[] = [];
  for (const near of maze.findAll(LETTERS)) {
    for (const outwards of maze.steps) {
      if (cells[near - outwards] !== FLOOR) continue;
      const far = near + outwards;
      const name = String.fromCharCode(cells[Math.min(near, far)]!, cells[Math.max(near, far)]!);
      if (!/^[A-Z]{2}$/.test(name)) maze.fail(near, 'expected a label of two letters');
      // Beyond an inner label lies the other side of the ring.
      let beyond = far;
      while (maze.isInside(beyond) && cells[beyond] !== FLOOR && cells[beyond] !== code('#'))
        beyond += outwards;
      labels.push({ name, tile: near - outwards, isOuter: !maze.isInside(beyond) });
    }
  }
  return labels;
}
