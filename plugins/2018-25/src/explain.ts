import { working } from '@adventkit/core';
import { components, Graph, pairs, range, sortBy, sum } from '@adventkit/lib';
import Day from './index.js';

export function areNear(a: number[], b: number[]): boolean {
  return sum(a, (value, axis) => Math.abs(value - b[axis]!)) <= 3;
}

export default working(Day, {
  part1(points, show) {
    show.limit(points.length, 3000, 'points');
    const lines = range(1, points.length + 1);
    const links = pairs(lines).filter(([a, b]) => areNear(points[a - 1]!, points[b - 1]!));
    const constellations = components(Graph.from(links, { nodes: lines }));
    for (const [index, members] of constellations.entries())
      show.row({ constellation: index + 1, points: members.length, 'on lines': sortBy(members) });
    return constellations.length;
  },
});
