import { working, type Show } from '@adventkit/core';
import {
  count,
  direction,
  DIRECTIONS,
  Grid,
  move,
  samePoint,
  sortBy,
  times,
  turnLeft,
  turnRight,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';

interface Cart {
  at: Point;
  way: Point;
  crossings: number;
}

export const RULES = {
  order: (carts: Cart[]): Cart[] => sortBy(carts, ({ at }) => [at.y, at.x]),
  crashesAtOnce: true,
};

function advance(cart: Cart, mine: Grid): void {
  const piece = mine.at((cart.at = move(cart.at, cart.way)));
  const { way } = cart;
  if (piece === '/') cart.way = way.x === 0 ? turnRight(way) : turnLeft(way);
  if (piece === '\\') cart.way = way.x === 0 ? turnLeft(way) : turnRight(way);
  if (piece === '+') cart.way = [turnLeft(way), way, turnRight(way)][cart.crossings++ % 3]!;
}

/** Where the first crash is, or with `toTheLast` where the last cart is. */
export function run(
  mine: Grid,
  show: Show,
  toTheLast: boolean,
  { order, crashesAtOnce } = RULES,
): string | undefined {
  const starts = mine.findAll((piece) => '^>v<'.includes(piece));
  let carts = starts.map((at): Cart => ({ at, way: direction(mine.at(at)!), crossings: 0 }));
  const textOf = ({ at, way }: Cart): string => `${at.x},${at.y}${'^>v<'[DIRECTIONS.indexOf(way)]}`;
  for (let tick = 1; tick < 200_000; tick++) {
    const crashes: Point[] = [];
    const collide = ({ at }: Cart): void => {
      if (count(carts, (cart) => samePoint(cart.at, at)) < 2) return;
      crashes.push(at);
      carts = carts.filter((cart) => !samePoint(cart.at, at));
    };
    for (const cart of order(carts)) {
      if (!carts.includes(cart)) continue;
      advance(cart, mine);
      if (crashesAtOnce) collide(cart);
    }
    if (!crashesAtOnce) carts.forEach(collide);
    if (tick <= 10 || crashes.length > 0)
      show.row({ tick, crashes, 'carts after it': order(carts).map(textOf).join(' ') });
    const end = toTheLast ? carts.length === 1 && carts[0]!.at : crashes[0];
    if (end) return `${end.x},${end.y}`;
  }
  return undefined;
}

export default working(Day, {
  parse: (_input, { tracks, top }) =>
    Grid.from([...times(top, () => ' '.repeat(tracks.width)), ...String(tracks).split('\n')]),
  part1: (mine, show) => run(mine, show, false),
  part2: (mine, show) => run(mine, show, true),
});
