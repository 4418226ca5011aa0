import { working, type Show } from '@adventkit/core';
import { exactProduct, pairs, product, sortBy, UnionFind } from '@adventkit/lib';
import Day from './index.js';
import { squaredDistance, type Box } from './pairs.js';

const written = ({ x, y, z }: Box): string => `${x},${y},${z}`;

/** Connects the nearest pairs, until so many are done or all the boxes are one circuit. */
export function connect(
  boxes: Box[],
  show: Show,
  most: number,
  measure = squaredDistance,
): { sizes: number[]; last: Box[] } {
  show.limit(boxes.length, 1500, 'boxes');
  const nearestFirst = [...pairs(sortBy(boxes, ({ line }) => line))]
    .map(([a, b]) => ({ a, b, distance: measure(a, b) }))
    .sort((one, other) => one.distance - other.distance);
  const circuits = new UnionFind(boxes.length);
  let last: Box[] = [];
  for (let done = 0; done < Math.min(most, nearestFirst.length) && circuits.count > 1; done++) {
    const { a, b, distance } = nearestFirst[done]!;
    const isNew = circuits.union(a.line, b.line);
    show.row({
      pair: done + 1,
      from: written(a),
      to: written(b),
      'distance squared': distance,
      'joins two': isNew,
      circuits: circuits.count,
    });
    last = [a, b];
  }
  return { sizes: circuits.sizes(), last };
}

export default working(Day, {
  part1(boxes, show, { connections }) {
    const largest = connect(boxes, show, connections).sizes.slice(0, 3);
    show.note(`The three largest circuits have ${largest.join(', ')} boxes.`);
    return product(largest);
  },
  part2: (boxes, show) => exactProduct(connect(boxes, show, Infinity).last, ({ x }) => x),
});
