// Restroom Redoubt: https://adventofcode.com/2024/day/14
// The robots' columns repeat every `width` seconds, and their rows every `height`. In the picture they huddle on
// both axes, so find each axis's second of least spread, and then the first second that fits both.
import { inject, injectable, Log, Solution, type Input } from '@adventkit/core';
import { draw, type Point } from '@adventkit/grid';

type Robot = { start: Point; speed: Point };
type Patrol = { input: Input; robots: Robot[] };

const params = { width: 101, height: 103 };
type Room = typeof params;

/** The picture has a frame. Robots do not line up like this by chance. */
const FRAME = '#'.repeat(10);

@injectable()
export default class RestroomRedoubt extends Solution<Patrol, Room> {
  static params = params;

  constructor(@inject(Log) private readonly log: Log) {
    super();
  }

  parse(input: Input, { width, height }: Room): Patrol {
    const robots = input.records().map((line) => {
      const [x, y, dx, dy] = line.match(/p=(\d+),(\d+) v=(-?\d+),(-?\d+)/, '"p=0,4 v=3,-3"');
      if (x.int() >= width || y.int() >= height)
        x.fail('this is outside the room. Check "width" and "height"');
      return { start: { x: x.int(), y: y.int() }, speed: { x: dx.int() % width, y: dy.int() % height } };
    });
    return { input, robots };
  }

  part1({ robots }: Patrol, room: Room): number {
    const sides = after(100, robots, room).map(({ x, y }) => [
      2 * x + 1 - room.width,
      2 * y + 1 - room.height,
    ]);
    const quadrant = (dx: number, dy: number): number =>
      sides.filter(([x, y]) => x! * dx > 0 && y! * dy > 0).length;
    return quadrant(-1, -1) * quadrant(-1, 1) * quadrant(1, -1) * quadrant(1, 1);
  }

  part2({ input, robots }: Patrol, room: Room): number {
    const tightest = (axis: keyof Point, period: number): number => {
      const spreads = Array.from({ length: period }, (_, second) =>
        spread(after(second, robots, room), axis),
      );
      return spreads.indexOf(Math.min(...spreads));
    };
    const rowSecond = tightest('y', room.height);
    let second = tightest('x', room.width);
    while (second % room.height !== rowSecond && second < room.width * room.height) second += room.width;

    const picture = draw(after(second, robots, room));
    if (!picture.includes(FRAME)) input.fail('these robots never form a picture. Was the input cut short?');
    this.log.info(picture);
    return second;
  }
}

function after(seconds: number, robots: Robot[], { width, height }: Room): Point[] {
  return robots.map(({ start, speed }) => ({
    x: (start.x + (speed.x + width) * seconds) % width,
    y: (start.y + (speed.y + height) * seconds) % height,
  }));
}

function spread(places: Point[], axis: keyof Point): number {
  const mean = places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  return places.reduce((sum, place) => sum + (place[axis] - mean) ** 2, 0);
}
