import { mistakes } from '@adventkit/core';
import { exactSum } from '@adventkit/lib';
import Working, { countsOf, largest } from './explain.js';
import Day from './index.js';

export default [
  ...mistakes(Working, [
    {
      name: 'an off-by-one limit',
      if: 'the limit for green is one too low, so that a game with as many green cubes as the bag is impossible',
      failsExamples: [1],
      part1: ({ games, bag }) =>
        exactSum(games, ({ id, line }) =>
          bag.every(({ colour, limit }) => largest(line, colour) + BigInt(colour === 'green') <= limit)
            ? id
            : 0,
        ),
    },
    {
      name: 'a full bag is too many',
      if: 'a count that equals the number in the bag makes the game impossible',
      failsExamples: [1, 2],
      part1: ({ games, bag }) =>
        exactSum(games, ({ id, line }) =>
          bag.every(({ colour, limit }) => largest(line, colour) < limit) ? id : 0,
        ),
    },
    {
      name: 'cubes are not put back',
      if: 'the counts of a colour are added up over the whole game, though the cubes go back after each handful',
      part1: ({ games, bag }) =>
        exactSum(games, ({ id, line }) =>
          bag.every(({ colour, limit }) => exactSum(countsOf(line, colour)) <= limit) ? id : 0,
        ),
    },
  ]),
  ...mistakes(Day, [
    {
      name: 'one digit of a count',
      if: 'only the last digit of a count is read, so that 15 blue is 5 blue',
      failsExamples: [1],
      edit: (text) => text.replace(/\d+(?=\d [a-z])/g, ''),
    },
  ]),
];
