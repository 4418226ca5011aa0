import { scaled, type Random } from '@adventkit/core';
import { minBy, sortBy } from '@adventkit/lib/collections';
import { manhattan, point, type Point } from '@adventkit/lib/points';

interface Reading {
  readonly sensor: Point;
  readonly beacon: Point;
}

const LIMIT = 4_000_000;
const ROW = 2_000_000;
/** How far outside the area a beacon or the covered row may reach, since some solvers scan a fixed stretch. */
const MARGIN = 1_000_000;

/**
 * As in real inputs, the one gap lies inside the area, just beyond four sensors on its diagonals, and the row of
 * part 1 is covered in one piece and has one beacon. Other sensors share those beacons, and none has two nearest.
 */
export function generate(random: Random, scale: number): string {
  const gap = point(
    random.int(300_000, 3_700_000),
    ROW + random.pick([-1, 1]) * random.int(300_000, 1_500_000),
  );
  const readings = surround(random, gap);
  if (!readings.every((one) => staysNear(one) && nearest(one.sensor, readings) === one.beacon))
    return generate(random, scale);

  const four = [...readings];
  while (readings.length < scaled(28, Math.sqrt(scale), 5)) {
    const sensor = point(random.int(0, LIMIT), random.int(0, LIMIT));
    const beacon = nearest(sensor, four);
    if (beacon && manhattan(sensor, beacon) + 2 < manhattan(sensor, gap)) readings.push({ sensor, beacon });
  }
  return random
    .shuffle(readings)
    .map(
      ({ sensor, beacon }) =>
        `Sensor at x=${sensor.x}, y=${sensor.y}: closest beacon is at x=${beacon.x}, y=${beacon.y}`,
    )
    .join('\n');
}

/** A sensor more than half way from the gap to a corner covers that whole quarter of the area. */
function surround(random: Random, gap: Point): Reading[] {
  const toward = (from: number, edge: number): number =>
    from + Math.round(((edge - from) * random.int(510_000, 650_000)) / 1_000_000);
  const readings = [point(0, 0), point(LIMIT, 0), point(0, LIMIT), point(LIMIT, LIMIT)].map((corner) => {
    const sensor = point(toward(gap.x, corner.x), toward(gap.y, corner.y));
    const radius = manhattan(sensor, gap) - 1;
    const across = random.int(radius >> 2, radius - (radius >> 2));
    const beacon = point(
      sensor.x + (corner.x ? across : -across),
      sensor.y + (corner.y ? 1 : -1) * (radius - across),
    );
    return { sensor, beacon };
  });
  const leftEnd = ({ sensor }: Reading): number =>
    sensor.x - (manhattan(sensor, gap) - 1 - Math.abs(sensor.y - ROW));
  const leftmost = minBy(readings, leftEnd);
  leftmost.beacon = point(leftEnd(leftmost), ROW);
  return readings;
}

function staysNear({ sensor, beacon }: Reading): boolean {
  const reach = Math.max(manhattan(sensor, beacon) - Math.abs(sensor.y - ROW), 0);
  return [beacon.x, beacon.y, sensor.x - reach, sensor.x + reach].every(
    (at) => at > -MARGIN && at < LIMIT + MARGIN,
  );
}

/** Undefined if two tie. */
function nearest(sensor: Point, readings: Reading[]): Point | undefined {
  const [first, second] = sortBy(readings, ({ beacon }) => manhattan(sensor, beacon)).map(
    ({ beacon }) => beacon,
  );
  return manhattan(sensor, first) < manhattan(sensor, second) ? first : undefined;
}
