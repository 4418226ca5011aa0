import { working, type Integer, type Show } from '@adventkit/core';
import { DIRECTIONS, Grid, mod, move, point, PointSet, type Point } from '@adventkit/lib';
import Day from './index.js';

/** The plots that are first reached after each number of steps, from 0 on. */
function* rings(start: Point, isPlot: (at: Point) => boolean): Generator<PointSet, never> {
  for (let before = new PointSet(), ring = new PointSet([start]); ;) {
    yield ring;
    const next = new PointSet();
    for (const at of ring)
      for (const to of DIRECTIONS.map((way) => move(at, way)))
        if (isPlot(to) && !before.has(to)) next.add(to);
    [before, ring] = [ring, next];
  }
}

/** Counts taken two maps apart come to grow as a square does, and from then on their differences give the rest. */
function endless(garden: Grid, show: Show, steps: number): Integer {
  const { width: side } = garden;
  show.limit(side, 150, 'columns');
  const search = rings(garden.find('S'), ({ x, y }) => garden.at(point(mod(x, side), mod(y, side))) !== '#');
  const [counts, rises, bends]: [number[], number[], number[]] = [[], [], []];
  for (let taken = 0, plots = 0; ; taken++) {
    const ring = search.next().value;
    if ((steps - taken) % 2 === 0) plots += ring.size;
    if ((steps - taken) % (2 * side) !== 0) continue;
    if (counts.push(plots) > 1) rises.push(plots - counts.at(-2)!);
    if (rises.length > 1) bends.push(rises.at(-1)! - rises.at(-2)!);
    show.row({ steps: taken, plots, difference: rises.at(-1), 'second difference': bends.at(-1) });
    if (taken === steps) return plots;
    if (bends.length < 2 || bends.at(-1) !== bends.at(-2)) continue;
    const more = BigInt((steps - taken) / (2 * side));
    show.note(
      `The second difference stays the same for the ${more} rows that are left, up to ${steps} steps.`,
    );
    return BigInt(plots) + more * BigInt(rises.at(-1)!) + ((more * (more + 1n)) / 2n) * BigInt(bends.at(-1)!);
  }
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1(garden, show, { steps }) {
    const search = rings(garden.find('S'), (at) => (garden.at(at) ?? '#') !== '#');
    const ends: [Point[], Point[]] = [[], []];
    // The elf can step off a plot and back, so he can be on it again after every second step.
    for (let taken = 0; taken <= steps; taken++)
      show.row({ steps: taken, plots: ends[taken % 2]!.push(...search.next().value) });
    if (garden.width <= 40) show.map('Where he can end', garden, { O: ends[steps % 2]! });
    return ends[steps % 2]!.length;
  },
  part2: (garden, show, { endlessSteps }) => endless(garden, show, endlessSteps),
});
