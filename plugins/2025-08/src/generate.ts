import { scaled, type Random } from '@adventkit/core';
import { sortBy, times } from '@adventkit/lib/collections';
import { circuitSizes, lastPair, nearestPairs, squaredDistance, type Box } from './pairs.js';

const CONNECTIONS = 1000;
const SIDE = 100_000;

/**
 * Boxes that leave three circuits or more after 1,000 connections, with no tie among those or for the last one.
 * A small input can do so only in clusters, and still needs 80 boxes.
 */
export function generate(random: Random, scale: number): string {
  const count = scaled(1000, scale, 80);
  const spread = count < 700 ? SIDE / 10 : SIDE;
  for (;;) {
    const corners = times(4, () => times(3, () => random.int(0, SIDE - spread)));
    const boxes = times(count, (line) => {
      const corner = corners[random.pick([0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3])]!;
      const along = (axis: number): number => corner[axis]! + random.int(1, spread - 1);
      return { x: along(0), y: along(1), z: along(2), line };
    });
    if (isClear(sortBy(boxes, ({ x }) => x))) return boxes.map(({ x, y, z }) => `${x},${y},${z}`).join('\n');
  }
}

function isClear(boxes: Box[]): boolean {
  const pairs = nearestPairs(boxes, CONNECTIONS + 1);
  if (new Set(pairs.map(({ distance }) => distance)).size < pairs.length) return false;
  if (circuitSizes(boxes, pairs).length < 3) return false;
  const { distance } = lastPair(boxes);
  let ties = 0;
  boxes.forEach((box, a) => {
    for (let b = a + 1; b < boxes.length && (boxes[b]!.x - box.x) ** 2 <= distance; b++) {
      if (squaredDistance(box, boxes[b]!) === distance) ties++;
    }
  });
  return ties === 1;
}
