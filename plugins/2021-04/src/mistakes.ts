import { mistakes } from '@adventkit/core';
import Working, { linesOf, play } from './explain.js';

const rowsOnly: typeof linesOf = (board) => board.rows();
const withDiagonals: typeof linesOf = (board) => [
  ...linesOf(board),
  ...[board, board.flip()].map((side) => side.rows().map((row, at) => row[at]!)),
];

const withoutZero: typeof linesOf = (board) => linesOf(board).filter((line) => !line.includes(0));

export default mistakes(Working, [
  {
    name: 'rows only',
    if: 'a full column does not win',
    failsExamples: [1],
    part1: (game, show) => play(game, show, rowsOnly)[0],
    part2: (game, show) => play(game, show, rowsOnly).at(-1),
  },
  {
    name: 'diagonals win',
    if: 'a full diagonal wins too',
    part2: (game, show) => play(game, show, withDiagonals).at(-1),
  },
  {
    name: 'zero is never marked',
    if: 'the number 0 is never marked, as happens where 0 counts as false',
    part1: (game, show) => play(game, show, withoutZero)[0],
    part2: (game, show) => play(game, show, withoutZero).at(-1),
  },
]);
