import { inspect } from 'node:util';
import { Input } from '@adventkit/core';
import fc from 'fast-check';
import {
  ALL_DIRECTIONS,
  bounds,
  bounds3,
  difference,
  difference3,
  direction,
  DIRECTIONS,
  DIRECTIONS_3D,
  draw,
  facing,
  facings,
  HEX_FLAT,
  HEX_POINTY,
  hexDistance,
  latticePoints,
  manhattan,
  manhattan3,
  move,
  move3,
  point,
  point3,
  PointMap,
  PointSet,
  polygonArea,
  reverse,
  samePoint,
  samePoint3,
  scale,
  scale3,
  turnLeft,
  turnRight,
} from './index.js';

const check = (arbitrary, holds) => fc.assert(fc.property(arbitrary, holds), { seed: 1, numRuns: 200 });
const small = fc.integer({ min: -6, max: 6 });
const points = fc.tuple(small, small).map(([x, y]) => point(x, y));
const points3 = fc.tuple(small, small, small).map(([x, y, z]) => point3(x, y, z));

test('arithmetic keeps its laws, and never makes -0', () => {
  check(fc.tuple(points, points), ([a, b]) => {
    expect(move(b, difference(a, b))).toEqual(a);
    expect([turnLeft(turnRight(a)), turnRight(turnRight(a)), scale(a, -1)]).toEqual([
      a,
      reverse(a),
      reverse(a),
    ]);
    expect(samePoint(a, b)).toBe(manhattan(a, b) === 0);
    expect(manhattan(a, b)).toBe(manhattan3({ ...difference(a, b), z: 0 }));
  });
  check(fc.tuple(points3, points3), ([a, b]) => {
    expect([move3(b, difference3(a, b)), scale3(a, 2)]).toEqual([a, move3(a, a)]);
    expect(samePoint3(a, b)).toBe(manhattan3(a, b) === 0);
  });
  expect(DIRECTIONS.map(turnRight)).toEqual([...DIRECTIONS.slice(1), DIRECTIONS[0]]);
  expect([new PointSet(ALL_DIRECTIONS).size, new PointSet(DIRECTIONS_3D).size]).toEqual([8, 6]);
});

test('marks give directions, or fail at their place', () => {
  for (const marks of ['^>v<', 'URDL', 'NESW']) expect([...marks].map(direction)).toEqual(DIRECTIONS);
  expect([facing(118), ...facings(Input.from('<^ \n>'))]).toEqual([2, 3, 0, 1]);
  expect(() => facing('')).toThrow('expected a direction');
  expect(() => facing(Input.from('Ux').slice(1))).toThrow(expect.objectContaining({ column: 2 }));
  expect(() => facings(Input.from('<<\n>U'))).toThrow(expect.objectContaining({ line: 2, column: 2 }));
});

test.each([HEX_FLAT, HEX_POINTY])('hexDistance counts steps (%#)', (steps) => {
  const rings = new PointMap([[point(0, 0), 0]]);
  for (const [hex, ring] of rings) {
    expect(hexDistance(hex)).toBe(ring);
    for (const step of Object.values(steps))
      if (ring < 5 && !rings.has(move(hex, step))) rings.set(move(hex, step), ring + 1);
  }
  expect(rings.size).toBe(91);
});

test('sets and maps agree with a Map by text, at any size', () => {
  const edges = [0, 9, 10, 14, 15, 16, 17, 25, 26, 32, 52].flatMap((bits) => [
    2 ** bits,
    2 ** bits - 1,
    -(2 ** bits),
    -(2 ** bits) - 1,
  ]);
  const all = edges.flatMap((x) => edges.flatMap((y) => [point(x, y), ...edges.map((z) => point3(x, y, z))]));
  expect(new PointSet(all).size).toBe(44 * 44 * 45);
  const value = fc.constantFrom(0, -1, 2 ** 20, 2 ** 40);
  check(fc.array(fc.tuple(value, value, fc.boolean()), { size: 'medium' }), (changes) => {
    const [set, map, model] = [new PointSet(), new PointMap(), new Map()];
    changes.forEach(([x, y, adds], at) => {
      const name = `${x},${y}`;
      expect([set.has({ x, y }), map.get({ x, y })]).toEqual([model.has(name), model.get(name)]);
      if (adds) {
        set.add({ x, y });
        map.set({ x, y }, at);
        model.set(name, at);
      } else expect([set.delete({ x, y }), map.delete({ x, y })]).toEqual(Array(2).fill(model.delete(name)));
    });
    expect([[...map.keys()], [...map.values()], map.size]).toEqual([
      [...set],
      [...model.values()],
      model.size,
    ]);
  });
});

test('bounds and drawings fit their points', () => {
  check(fc.array(points3, { minLength: 1 }), (all) => {
    const corner = (pick) => point3(...['x', 'y', 'z'].map((axis) => pick(...all.map((p) => p[axis]))));
    expect(bounds3(all)).toEqual({ min: corner(Math.min), max: corner(Math.max) });
    const { min, width, height } = bounds(all);
    const rows = draw(all).split('\n');
    expect([rows.length, rows[0].length]).toEqual([height, width]);
    expect(all.every(({ x, y }) => rows[y - min.y][x - min.x] === '#')).toBe(true);
  });
  expect(draw([])).toBe('');
});

test('a triangle has the points that a scan finds', () => {
  const side = (a, b, p) => (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
  check(fc.tuple(points, points, points), ([a, b, c]) => {
    fc.pre(side(a, b, c) !== 0);
    const depths = Array.from({ length: 169 }, (_, at) => point((at % 13) - 6, Math.floor(at / 13) - 6)).map(
      (p) => Math.min(...[side(a, b, p), side(b, c, p), side(c, a, p)].map((n) => n * side(a, b, c))),
    );
    const [border, inside] = [depths.filter((n) => n === 0).length, depths.filter((n) => n > 0).length];
    expect(latticePoints([a, b, c])).toEqual({ border, inside, total: border + inside });
    expect(polygonArea([a, b, c].map((p) => move(p, point(2 ** 50, 2 ** 50))))).toBe(inside + border / 2 - 1);
  });
  const n = 2 ** 30 + 1;
  const square = [point(0, 0), point(n, 0), point(n, n), point(0, n)];
  expect(latticePoints(square).total).toBe(BigInt(n + 1) ** 2n);
  expect(() => polygonArea(square)).toThrow('too large');
});

test('console.log shows what a set or a map holds', () => {
  expect(inspect(new PointSet([point(1, 2)]))).toBe('Set(1) { { x: 1, y: 2 } }');
  expect(inspect(new PointMap([[point(1, 2), 3]]))).toBe('Map(1) { { x: 1, y: 2 } => 3 }');
});
