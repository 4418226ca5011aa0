import { mistakes } from '@adventkit/core';
import Working, { linesOf, play } from './explain.js';

const rowsOnly: typeof linesOf = (board) => board.rows();
const withDiagonals: typeof linesOf = (board) => [
  ...linesOf(board),
  ...[board, board.flip()].map((side) => side.rows().map((row, at) => row[at]!)),
];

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
]);
