import { Random } from '@adventkit/core';
import { manhattan, point, randomOutline } from './index.js';

test('an outline is a clockwise loop of single steps, within its bounds, with no point twice', () => {
  for (let seed = 0; seed < 60; seed++) {
    const random = new Random(seed);
    const [width, height] = [random.int(1, 12), random.int(1, 12)];
    const outline = randomOutline(random, width, height);
    const edges = outline.map((to, i) => [outline.at(i - 1), to]);
    expect(edges.every(([from, to]) => manhattan(from, to) === 1)).toBe(true);
    expect(outline.every(({ x, y }) => x >= 0 && x <= width && y >= outline[0].y && y <= height)).toBe(true);
    expect(new Set(outline.map(({ x, y }) => `${x},${y}`)).size).toBe(outline.length);
    expect(edges.reduce((area, [from, to]) => area + from.x * (to.y - from.y), 0)).toBeGreaterThan(0);
  }
});

test('the smallest outline is one square, and there is none smaller', () => {
  expect(randomOutline(new Random(1), 1, 1)).toEqual([point(0, 0), point(1, 0), point(1, 1), point(0, 1)]);
  expect(() => randomOutline(new Random(1), 0, 3)).toThrow('cannot be 0 by 3');
});
