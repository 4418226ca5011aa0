import { Random, solve } from '@adventkit/core';
import { pairs } from '@adventkit/lib/combinatorics';
import { testExamples } from '@adventkit/testing';
import Day, { generate } from './index.js';

testExamples(Day);

const cornersOf = (text) => text.split('\n').map((line) => line.split(',').map(Number));
const span = ([ax, ay], [bx, by]) => [Math.min(ax, bx), Math.max(ax, bx), Math.min(ay, by), Math.max(ay, by)];

function largest(corners, fits) {
  const edges = corners.map((corner, at) => span(corner, corners.at(at - 1)));
  const boxes = [...pairs(corners)].map(([a, b]) => span(a, b)).filter((box) => fits(box, edges));
  return String(boxes.reduce((most, [l, r, t, b]) => Math.max(most, (r - l + 1) * (b - t + 1)), 0));
}

function everyTileIsIn([left, right, top, bottom], edges) {
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const isOn = edges.some(([l, r, t, b]) => l <= x && x <= r && t <= y && y <= b);
      if (!isOn && edges.filter(([l, , t, b]) => l < x && t <= y && y < b).length % 2 === 0) return false;
    }
  }
  return true;
}

test.each([
  ['edges that touch leave no gap', '0,0 4,0 4,6 5,6 5,0 9,0 9,9 0,9', '100'],
  ['a notch one tile wide is outside', '0,0 4,0 4,6 6,6 6,0 10,0 10,9 0,9', '50'],
  ['a wide notch is no rectangle', '0,0 1,0 1,19 19,19 19,0 20,0 20,20 0,20', '42'],
  ['a pocket behind touching edges is outside', '0,0 4,0 4,2 2,2 2,7 7,7 7,2 5,2 5,0 9,0 9,9 0,9', '24'],
])('%s', async (_, corners, part2) => {
  expect(await solve(Day, corners.replaceAll(' ', '\n'), { part: 2 })).toEqual({ part2 });
});

test('cramped loops agree with a test of every tile, either way round', async () => {
  const random = new Random(1);
  for (let round = 0; round < 30; round++) {
    let y = 0;
    const bands = Array.from({ length: 5 }, () => [
      y,
      (y += random.int(1, 2)),
      random.int(0, 3),
      random.int(4, 7),
    ]);
    const side = (which) =>
      bands.flatMap((band) => [
        [band[which], band[0]],
        [band[which], band[1]],
      ]);
    const corners = [...side(3), ...side(2).reverse()].map((corner) =>
      round % 2 ? corner.reverse() : corner,
    );
    expect((await solve(Day, corners.join('\n'))).part2).toBe(largest(corners, everyTileIsIn));
  }
});

test.each([0.002, 0.05, 0.1])(
  'at scale %f, looking for cuts is enough for a generated input',
  async (scale) => {
    const isUncut = ([left, right, top, bottom], edges) =>
      !edges.some(([l, r, t, b]) => l < right && r > left && t < bottom && b > top);
    for (let seed = 1; seed <= 5; seed++) {
      const text = generate(new Random(seed), scale);
      expect((await solve(Day, text)).part2).toBe(largest(cornersOf(text), isUncut));
    }
  },
);
