import { working, type Show } from '@adventkit/core';
import { cross, difference, Grid, groupBy, move, pairs, PointSet, type Point } from '@adventkit/lib';
import Day from './index.js';

type Cast = (from: Point, to: Point, city: Grid) => Point[];

const twiceAsFar: Cast = (from, to) => [move(to, difference(to, from))];
const inLine: Cast = (from, to, city) =>
  city.findAll((_, at) => cross(difference(at, from), difference(to, from)) === 0);

function countAntinodes(city: Grid, show: Show, cast: Cast): number {
  const all = new PointSet();
  for (const [frequency, antennas] of groupBy(
    city.findAll((mark) => mark !== '.'),
    (at) => city.at(at),
  )) {
    const places = [...pairs(antennas)].flatMap(([a, b]) => [...cast(a, b, city), ...cast(b, a, city)]);
    const antinodes = new PointSet(places.filter((at) => city.has(at)));
    for (const at of antinodes) all.add(at);
    show.row({ frequency, antennas: antennas.length, antinodes: antinodes.size, at: antinodes });
  }
  show.map('Every antinode, each place once', city, { '#': all });
  return all.size;
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: (city, show) => countAntinodes(city, show, twiceAsFar),
  part2: (city, show) => countAntinodes(city, show, inLine),
});
