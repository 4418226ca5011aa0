import { working, type Show } from '@adventkit/core';
import { Grid, move, PointSet, turnRight, UP, ValueSet, type Point } from '@adventkit/lib';
import Day from './index.js';

/** The positions that the guard walks through, and whether she ends in a loop. */
function patrol(lab: Grid): { path: Point[]; isLoop: boolean } {
  const path = [lab.find('^')];
  const turns = new ValueSet<[Point, Point]>();
  for (let at = path[0]!, way = UP; lab.has(move(at, way));) {
    if (lab.at(move(at, way)) !== '#') path.push((at = move(at, way)));
    else if (turns.has([at, way])) return { path, isLoop: true };
    else {
      turns.add([at, way]);
      way = turnRight(way);
    }
  }
  return { path, isLoop: false };
}

function traps(lab: Grid, show: Show): number {
  const tried = [...new PointSet(patrol(lab).path)].slice(1);
  show.limit(tried.length, 1000, 'positions on the route');
  show.note(`Only the ${tried.length} positions on her route, without its start, can change where she goes.`);
  const found = tried.filter((place) => {
    lab.set(place, '#');
    const { path, isLoop } = patrol(lab);
    lab.set(place, '.');
    if (isLoop) show.map(`Trap ${place.x},${place.y}`, lab, { path, O: [place] });
    return isLoop;
  });
  show.map('Every trap', lab, { O: found });
  return found.length;
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1(lab, show) {
    const { path } = patrol(lab);
    show.map('Her route', lab, { path });
    show.map('Visited', lab, { X: path });
    show.note(
      `She takes ${path.length - 1} steps in the lab, and leaves from ${path.at(-1)!.x},${path.at(-1)!.y}.`,
    );
    return new PointSet(path).size;
  },
  part2: traps,
});
