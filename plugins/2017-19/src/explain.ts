import { working, type Show } from '@adventkit/core';
import { DIRECTIONS, DOWN, Grid, max, move, point, turnLeft, turnRight, type Point } from '@adventkit/lib';
import Day from './index.js';

/** Follows the line from the top, and gives every place on it. */
function follow(diagram: Grid, show: Show): Point[] {
  const markAt = (at: Point): string => diagram.at(at) ?? ' ';
  const path = [point(diagram.row(0).indexOf('|'), 0)];
  for (let way: Point | undefined = DOWN; way;) {
    const at = path.at(-1)!;
    const mark = markAt(at);
    const parallel: string = way.x === 0 ? '|' : '-';
    const sides: Point[] = [turnLeft(way), turnRight(way)].filter((side) => markAt(move(at, side)) !== ' ');
    // A line that only runs alongside is no way on, unless a corner has no other.
    const turn = sides.find((side) => markAt(move(at, side)) !== parallel);
    const ahead: Point | undefined = markAt(move(at, way)) === ' ' ? undefined : way;
    way = mark === '+' ? (turn ?? sides[0] ?? ahead) : (ahead ?? turn);
    const goes = way ? ['up', 'right', 'down', 'left'][DIRECTIONS.indexOf(way)] : 'nowhere';
    if (!'|-'.includes(mark)) show.row({ step: path.length, at, finds: mark, goes });
    if (way) path.push(move(at, way));
  }
  show.map('The route', diagram, { path });
  return path;
}

export default working(Day, {
  parse(input) {
    const lines = input.text.split('\n').filter((line) => line.trim() !== '');
    const width = max(lines, ({ length }) => length);
    return Grid.from(lines.map((line) => line.padEnd(width)));
  },
  part1: (diagram, show) =>
    follow(diagram, show)
      .map((at) => diagram.at(at))
      .join('')
      .replace(/[|+-]/g, ''),
  part2: (diagram, show) => follow(diagram, show).length,
});
