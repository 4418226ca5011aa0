import fc from 'fast-check';
import { range } from '../collections/index.js';
import { cartesian } from '../combinatorics/index.js';
import {
  contains,
  intersect,
  intersectBoxes,
  interval,
  merge,
  mergedContains,
  overlaps,
  shift,
  shiftBox,
  size,
  subtract,
  subtractBox,
  volume,
} from './index.js';

fc.configureGlobal({ seed: 1, numRuns: 200 });
const spans = (reach) =>
  fc
    .tuple(fc.integer({ min: -reach, max: reach }), fc.nat(5))
    .map(([first, more]) => interval(first, first + more));
const members = (span) => (span ? range(span.first, span.last + 1) : []);
const points = (box) => (box ? [...cartesian(...box.map(members))] : []);

test('intervals act as the sets of their members', () => {
  fc.assert(
    fc.property(spans(4), spans(4), fc.integer({ min: -9, max: 9 }), (a, b, n) => {
      const shared = members(a).filter((x) => members(b).includes(x));
      expect(members(intersect(a, b))).toEqual(shared);
      expect(subtract(a, b).flatMap(members)).toEqual(members(a).filter((x) => !shared.includes(x)));
      expect([overlaps(a, b), contains(a, b)]).toEqual([shared.length > 0, shared.length === size(b)]);
      expect([size(a), contains(a, n)]).toEqual([members(a).length, members(a).includes(n)]);
      expect(members(shift(a, n))).toEqual(members(a).map((x) => x + n));
    }),
  );
});

test('merging keeps the members, in the fewest intervals', () => {
  fc.assert(
    fc.property(fc.array(spans(20).map(Object.freeze)), (all) => {
      const held = range(-30, 30).filter((x) => all.some((span) => members(span).includes(x)));
      const merged = merge(all);
      expect(merged.flatMap(members)).toEqual(held);
      expect(merged).toHaveLength(held.filter((x) => !held.includes(x - 1)).length);
      expect(range(-30, 30).filter((x) => mergedContains(merged, x))).toEqual(held);
    }),
  );
});

test('boxes act as the sets of their points', () => {
  const boxes = fc.tuple(spans(2), spans(2), spans(2));
  const names = (box) => points(box).map(String);
  fc.assert(
    fc.property(boxes, boxes, (a, b) => {
      const inB = new Set(names(b));
      expect(names(intersectBoxes(a, b))).toEqual(names(a).filter((point) => inB.has(point)));
      expect(subtractBox(a, b).flatMap(names).sort()).toEqual(
        names(a)
          .filter((point) => !inB.has(point))
          .sort(),
      );
      expect(volume(b)).toBe(inB.size);
      expect(points(shiftBox(a, [1, 0, -2]))).toEqual(points(a).map(([x, y, z]) => [x + 1, y, z - 2]));
    }),
  );
});

test('open ends and huge volumes are exact', () => {
  const [below, above] = subtract(interval(-Infinity, Infinity), interval(0, 0));
  expect([below, above]).toEqual([interval(-Infinity, -1), interval(1, Infinity)]);
  expect(merge([above, below, shift(below, 1)])).toEqual([interval(-Infinity, Infinity)]);
  expect(volume(Array(3).fill(interval(0, 1e6)))).toBe(1_000_001n ** 3n);
});

test.each([
  [() => interval(5, 3), 'backwards'],
  [() => interval(0, 2 ** 53), 'not exact'],
  [() => size(interval(0, Infinity)), 'no exact size'],
  [() => shift(interval(0, 2 ** 52), 2 ** 52), 'not exact'],
  [() => intersectBoxes([interval(0, 1)], []), 'same axes'],
])('%s is refused', (act, message) => {
  expect(act).toThrow(message);
});
