// Restroom Redoubt: https://adventofcode.com/2024/day/14
// The robots' columns repeat every `width` seconds, and their rows every `height`. In a real input's picture they
// huddle on both axes, so find each axis's second of least spread, and then the first second that fits both.
import {
  inject,
  injectable,
  int,
  Log,
  natural,
  refuse,
  Screen,
  Solution,
  type Input,
  type Integer,
} from '@adventkit/core';
import { exactProduct, minBy, range } from '@adventkit/lib/collections';
import { code, FlatGrid } from '@adventkit/lib/grid';
import { mod } from '@adventkit/lib/numbers';
import { draw, point, type Point } from '@adventkit/lib/points';

export { generate } from './generate.js';

/** Every robot's motion along one axis. Speeds are from 0 up to the axis's length. */
interface Axis {
  readonly length: number;
  readonly starts: number[];
  readonly speeds: number[];
}

interface Robots {
  readonly across: Axis;
  readonly down: Axis;
}

const params = { width: 101, height: 103 };
type Params = typeof params;

const SECONDS = 100;
/** The picture has a frame. Robots do not line up like this by chance. */
const FRAME = '#'.repeat(10);

@injectable()
export default class RestroomRedoubt extends Solution<Robots, Params> {
  static params = params;
  static parseOnce = true;

  constructor(
    @inject(Log) private readonly log: Log,
    @inject(Screen) private readonly screen: Screen,
  ) {
    super();
  }

  parse(input: Input, { width, height }: Params): Robots {
    const robots = input.each`p=${natural},${natural} v=${int},${int}`;
    const stray = robots.findIndex(([x, y]) => x >= width || y >= height);
    if (stray >= 0)
      input.record(stray).slice('p='.length).fail('this is outside the room. Check "width" and "height"');
    const axis = (index: number, length: number): Axis => ({
      length,
      starts: robots.map((robot) => robot[index]!),
      speeds: robots.map((robot) => mod(robot[index + 2]!, length)),
    });
    return { across: axis(0, width), down: axis(1, height) };
  }

  part1(robots: Robots, { width, height }: Params): Integer {
    for (let second = 0; second <= SECONDS; second++) this.screen.show(() => roomAfter(second, robots));
    const quadrants = [0, 0, 0, 0];
    for (const { x, y } of placesAfter(SECONDS, robots)) {
      const [right, below] = [2 * x + 1 - width, 2 * y + 1 - height];
      if (right !== 0 && below !== 0) quadrants[Number(right > 0) + 2 * Number(below > 0)]!++;
    }
    return exactProduct(quadrants);
  }

  part2(robots: Robots, { width, height }: Params): number {
    const rowSecond = tightestSecond(robots.down);
    let second = tightestSecond(robots.across);
    for (; second < width * height; second += width) {
      this.screen.show(() => roomAfter(second, robots));
      if (second % height === rowSecond) break;
    }

    const picture = draw(placesAfter(second, robots));
    if (!picture.includes(FRAME)) refuse('these robots never form a picture. Was the input cut short?');
    this.log.info(picture);
    return second;
  }
}

export function placesAfter(seconds: number, { across, down }: Robots): Point[] {
  const along = ({ length, starts, speeds }: Axis, robot: number): number =>
    (starts[robot]! + speeds[robot]! * seconds) % length;
  return across.starts.map((_, robot) => point(along(across, robot), along(down, robot)));
}

function roomAfter(seconds: number, robots: Robots): FlatGrid {
  const room = FlatGrid.blank(robots.across.length, robots.down.length, '.');
  for (const { x, y } of placesAfter(seconds, robots)) room.cells[room.indexOf(x, y)] = code('#');
  return room;
}

/** The second at which the variance is least. */
function tightestSecond({ length, starts, speeds }: Axis): number {
  return minBy(range(length), (second) => {
    let total = 0;
    let squares = 0;
    for (let robot = 0; robot < starts.length; robot++) {
      const place = (starts[robot]! + speeds[robot]! * second) % length;
      total += place;
      squares += place * place;
    }
    return starts.length * squares - total * total;
  });
}
