// Resonant Collinearity: https://adventofcode.com/2024/day/8
// Each ordered pair of antennas casts antinodes one way. Dividing their offset by its greatest common divisor gives
// the step between the positions that are exactly in line.
import { Solution, type Input } from '@adventkit/core';
import { BitSet, groupBy } from '@adventkit/lib/collections';
import { FlatGrid } from '@adventkit/lib/grid';
import { gcd } from '@adventkit/lib/numbers';
import type { Point } from '@adventkit/lib/points';
import { FREQUENCIES } from './frequencies.js';

export { generate } from './generate.js';

interface City {
  readonly map: FlatGrid;
  readonly groups: Point[][];
}

export default class ResonantCollinearity extends Solution<City> {
  static parseOnce = true;

  parse(input: Input): City {
    const map = FlatGrid.read(input, `.${FREQUENCIES}`);
    const groups = groupBy(map.findAll(FREQUENCIES), (at) => map.cells[at]);
    return { map, groups: Array.from(groups.values(), (group) => group.map((at) => map.pointAt(at))) };
  }

  part1({ map, groups }: City): number {
    const antinodes = new BitSet(map.cells.length);
    forEachPair(groups, ({ x, y }, dx, dy) => {
      if (map.has(x - dx, y - dy)) antinodes.add(map.indexOf(x - dx, y - dy));
    });
    return antinodes.size;
  }

  part2({ map, groups }: City): number {
    const antinodes = new BitSet(map.cells.length);
    forEachPair(groups, ({ x, y }, dx, dy) => {
      if (antinodes.size === map.width * map.height) return;
      const parts = gcd(dx, dy);
      const across = dx / parts;
      const down = dy / parts;
      for (; map.has(x, y); x += across, y += down) antinodes.add(map.indexOf(x, y));
    });
    return antinodes.size;
  }
}

/** Visits each antenna with the offset to each other of its frequency. */
function forEachPair(groups: Point[][], visit: (from: Point, dx: number, dy: number) => void): void {
  for (const group of groups) {
    for (const from of group)
      for (const to of group) if (to !== from) visit(from, to.x - from.x, to.y - from.y);
  }
}
