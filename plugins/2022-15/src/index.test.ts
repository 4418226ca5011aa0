import { Input, Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const report = (sensors) =>
  sensors
    .map(([x, y, radius]) => `Sensor at x=${x}, y=${y}: closest beacon is at x=${x + radius}, y=${y}`)
    .join('\n');

test('the gap may be a corner', async () => {
  const options = { part: 2, params: { limit: 4 } };
  expect(await solve(Day, report([[0, 0, 7]]), options)).toEqual({ part2: '16000004' });
});

test('part 2 agrees with a look at every place, and refuses all but one gap', () => {
  const random = new Random(1);
  for (let trial = 0; trial < 150; trial++) {
    const sensors = Array.from({ length: 5 }, () => [random.int(-1, 5), random.int(-1, 5), random.int(1, 3)]);
    const gaps = Array.from({ length: 25 }, (_, i) => [i % 5, Math.floor(i / 5)]).filter(([a, b]) =>
      sensors.every(([x, y, radius]) => Math.abs(x - a) + Math.abs(y - b) > radius),
    );
    const answer = () => new Day().part2(new Day().parse(Input.from(report(sensors))), { limit: 4 });
    if (gaps.length === 1) expect(answer()).toBe(gaps[0][0] * 4_000_000 + gaps[0][1]);
    else expect(answer).toThrow(gaps.length === 0 ? /no place/ : /several places/);
  }
});
