import { Show, working } from '@adventkit/core';
import { Counter, HEX_POINTY, move, PointSet, type Point } from '@adventkit/lib';
import Day from './index.js';

const STEPS = Object.values(HEX_POINTY);

function flip(tiles: Point[], show: Show): PointSet {
  const black = new PointSet();
  show.note('A tile is given by its steps to the east, and then to the south-east, from the reference tile.');
  for (const [index, tile] of tiles.entries()) {
    if (!black.delete(tile)) black.add(tile);
    show.row({
      line: index + 1,
      tile,
      becomes: black.has(tile) ? 'black' : 'white',
      'black tiles': black.size,
    });
  }
  return black;
}

function nextDay(black: PointSet): PointSet {
  const neighbours = new Counter([...black].flatMap((tile) => STEPS.map((step) => move(tile, step))));
  return new PointSet(
    [...neighbours]
      .filter(([tile, found]) => found === 2 || (found === 1 && black.has(tile)))
      .map(([tile]) => tile),
  );
}

export default working(Day, {
  parse: (input) =>
    input.records().map(({ text }) =>
      text
        .match(/[ns]?[ew]/g)!
        .map((name) => HEX_POINTY[name as keyof typeof HEX_POINTY])
        .reduce((at, step) => move(at, step)),
    ),
  part1: (tiles, show) => flip(tiles, show).size,
  part2(tiles, show, { days }) {
    let black = flip(tiles, new Show());
    show.note(`There are ${black.size} black tiles at the start.`);
    for (let day = 1; day <= days; day++) {
      const before = black;
      black = nextDay(before);
      show.row({
        day,
        'turn white': before.difference(black).size,
        'turn black': black.difference(before).size,
        black: black.size,
      });
    }
    return black.size;
  },
});
