import { Input, scaled, type Random } from '@adventkit/core';
import { range, UnionFind } from '@adventkit/lib/collections';
import { pairs } from '@adventkit/lib/combinatorics';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { fewestSteps, LETTERS, readDonut } from './donut.js';

/** A tile in the wall, and the step that leads out of the ring from it. */
type Opening = [tile: number, outwards: number];

const [FLOOR, WALL] = [code('.'), code('#')];
const MARGIN = 2;

/**
 * A square ring of separate mazes, with each portal on both edges and some on every outer side. No label is another's
 * reverse. The parts' answers differ, and part 2 goes no deeper than there are portals, as ordinary solutions assume.
 */
export function generate(random: Random, scale: number): string {
  const rooms = scaled(52, Math.sqrt(scale), 9);
  const portals = Math.min(Math.floor(rooms / 2), 60);
  for (;;) {
    const text = String(ring(random, rooms, portals));
    if (!allowsCut(text)) continue;
    const donut = readDonut(Input.from(text));
    const steps = fewestSteps(donut, portals);
    if (steps === undefined || steps === fewestSteps(donut)) continue;
    if (steps === fewestSteps(donut, portals ** 2)) return text;
  }
}

/** The outer wall opens only at labels, and each side has a portal. Solutions tell the outer edge from the inner by those. */
export function allowsCut(text: string): boolean {
  const lines = text.split('\n');
  const width = Math.max(...lines.map(({ length }) => length));
  const rows = lines.map((line) => line.padEnd(width));
  const columns = range(width).map((x) => rows.map((row) => row[x]).join(''));
  const fromEnd = (line: string): string => [...line].reverse().join('');
  return [rows, columns, rows.map(fromEnd), columns.map(fromEnd)].every(
    (side) =>
      side.some((line) => /^(?!AA|ZZ)[A-Z]{2}\./.test(line)) && !side.some((line) => line.startsWith('  .')),
  );
}

function ring(random: Random, rooms: number, portals: number): FlatGrid {
  const hole = rooms - 2 * Math.floor(rooms / 4);
  const centre = rooms + MARGIN;
  const maze = FlatGrid.blank(2 * centre + 1, 2 * centre + 1, ' ');
  const { cells, steps } = maze;
  const middle = maze.indexOf(centre, centre);
  const passages: Opening[] = [];
  for (const at of maze.positions()) {
    const [x, y] = [maze.x(at), maze.y(at)];
    const radius = Math.max(Math.abs(x - centre), Math.abs(y - centre));
    if (radius < hole || radius > rooms) continue;
    cells[at] = x % 2 === 1 && y % 2 === 1 ? FLOOR : WALL;
    if (radius > hole && radius < rooms && (x + y) % 2 === 1)
      passages.push([at, x % 2 === 0 ? 1 : maze.stride]);
  }

  const edge = (radius: number, span: number, sign: number): Opening[] =>
    steps.flatMap((step, side) =>
      range(-span, span + 1, 2).map((along): Opening => [
        middle + radius * step + along * steps[(side + 1) % 4]!,
        sign * step,
      ]),
    );
  const outer = random.sample(edge(rooms, rooms - 3, 1), portals + 2);
  const inner = random.sample(edge(hole, hole - 5, -1), portals);
  const names = random.sample(pairs(LETTERS), portals).map((letters) => random.shuffle(letters).join(''));
  const labels = [...names, ...names, 'AA', 'ZZ'];
  const openings = [...inner, ...outer];
  openings.forEach(([tile, outwards], index) => {
    const first = Math.min(tile + outwards, tile + 2 * outwards);
    cells[tile] = FLOOR;
    cells[first] = labels[index]!.charCodeAt(0);
    cells[first + Math.abs(outwards)] = labels[index]!.charCodeAt(1);
  });

  // Kruskal's maze, with some rooms joined in advance so that no passage ever links them.
  const regions = new UnionFind(cells.length);
  for (const [tile, outwards] of random.sample(openings, Math.ceil(portals / 2) + 1))
    regions.union(0, tile - outwards);
  for (const [at, step] of random.shuffle(passages))
    if (regions.union(at - step, at + step)) cells[at] = FLOOR;
  return maze;
}
