import { add, multiply, working, type DataOf, type Show } from '@adventkit/core';
import {
  cartesian,
  interval,
  manhattan,
  merge,
  point,
  PointSet,
  size,
  sum,
  type Interval,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';

type Sensors = DataOf<typeof Day>;

/** The runs of a row that are within some sensor's range. */
export function covered(sensors: Sensors, show: Show, row: number): Interval[] {
  return merge(
    sensors.flatMap(({ x, y, radius }) => {
      const spare = radius - Math.abs(y - row);
      show.row({
        sensor: point(x, y),
        range: radius,
        [`covers in row ${row}`]: spare < 0 ? 'nothing' : `${x - spare} to ${x + spare}`,
      });
      return spare < 0 ? [] : [interval(x - spare, x + spare)];
    }),
  );
}

export function beaconsIn(sensors: Sensors, row: number): PointSet {
  return new PointSet(sensors.map(({ beacon }) => beacon).filter(({ y }) => y === row));
}

/** A lone gap is in a corner, or where two diagonals cross that each run one or two steps beyond a sensor's range. */
function candidates(sensors: Sensors, limit: number): Point[] {
  const beyond = (middle: number, radius: number): number[] =>
    [1, 2].flatMap((steps) => [middle - radius - steps, middle + radius + steps]);
  const sums = sensors.flatMap(({ x, y, radius }) => beyond(x + y, radius));
  const differences = sensors.flatMap(({ x, y, radius }) => beyond(x - y, radius));
  const crossings = cartesian(sums, differences).map(([u, v]) => point((u + v) / 2, (u - v) / 2));
  const corners = cartesian([0, limit], [0, limit]).map(([x, y]) => point(x, y));
  return [...crossings, ...corners].filter(({ x, y }) =>
    [x, y].every((n) => Number.isInteger(n) && n >= 0 && n <= limit),
  );
}

export default working(Day, {
  part1(sensors, show, { row }) {
    const runs = covered(sensors, show, row);
    const beacons = beaconsIn(sensors, row);
    show.table(runs.map((run) => ({ 'together from': run.first, to: run.last, positions: size(run) })));
    show.note(`Known beacons stand on ${beacons.size} of these positions, which do not count.`);
    return sum(runs, (run) => size(run)) - beacons.size;
  },
  part2(sensors, show, { limit }) {
    show.limit(sensors.length, 200, 'sensors');
    const gap = candidates(sensors, limit).find((place) =>
      sensors.every(({ x, y, radius }) => manhattan(point(x, y), place) > radius),
    )!;
    for (const { x, y, radius } of sensors)
      show.row({ sensor: point(x, y), range: radius, 'distance to the gap': manhattan(point(x, y), gap) });
    show.note(`The one position out of every sensor's range is x=${gap.x}, y=${gap.y}.`);
    return add(multiply(gap.x, 4_000_000), gap.y);
  },
});
