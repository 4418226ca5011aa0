import { working } from '@adventkit/core';
import { exactProduct, exactSum, max, zip } from '@adventkit/lib';
import { readBag } from './game.js';
import Day from './index.js';

/** Every count of a colour in a game's line. */
export function countsOf(line: string, colour: string): bigint[] {
  const reveals = [...line.matchAll(/(\d+)\s*([^\s\d,;:]+)/g)];
  return reveals.filter(([, , name]) => name!.toLowerCase() === colour).map(([, cubes]) => BigInt(cubes!));
}

export function largest(line: string, colour: string): bigint {
  return max(countsOf(line, colour), { default: 0n });
}

export default working(Day, {
  parse: (input, games, params) => ({
    games: zip(games, input.records()).map(([{ id }, { text }]) => ({ id, line: text })),
    bag: readBag(params.bag),
  }),
  part1: ({ games, bag }, show) =>
    exactSum(games, ({ id, line }) => {
      const most = bag.map(({ colour }) => `${largest(line, colour)} ${colour}`);
      const over = bag
        .filter(({ colour, limit }) => largest(line, colour) > limit)
        .map(({ colour }) => colour);
      show.row({ game: id, 'most at once': most, possible: over.length === 0, 'too many': over });
      return over.length === 0 ? id : 0;
    }),
  part2: ({ games, bag }, show) =>
    exactSum(games, ({ id, line }) => {
      const power = exactProduct(bag, ({ colour }) => largest(line, colour));
      show.row({
        game: id,
        'fewest cubes': bag.map(({ colour }) => `${largest(line, colour)} ${colour}`),
        power,
      });
      return power;
    }),
});
