import { working, type Show } from '@adventkit/core';
import { chunks, Grid, sum } from '@adventkit/lib';
import Day from './index.js';

type Board = Grid<number>;

export const linesOf = (board: Board): number[][] => [...board.rows(), ...board.columns()];

/** The scores of the boards, in the order in which they win. */
export function play(
  { draws, boards }: { draws: number[]; boards: Board[] },
  show: Show,
  lines = linesOf,
): number[] {
  const marked = new Set<number>();
  const playing = new Map(boards.entries());
  const scores: number[] = [];
  for (const [turn, number] of draws.entries()) {
    marked.add(number);
    for (const [index, board] of playing) {
      const line = lines(board).find((cells) => cells.every((cell) => marked.has(cell)));
      if (!line) continue;
      const unmarked = sum(board.rows().flat(), (cell) => (marked.has(cell) ? 0 : cell));
      show.row({
        board: index + 1,
        'wins on draw': turn + 1,
        number,
        with: line,
        unmarked,
        score: unmarked * number,
      });
      scores.push(unmarked * number);
      playing.delete(index);
    }
  }
  return scores;
}

export default working(Day, {
  parse: (input, { draws }) => ({
    draws,
    boards: input
      .blocks()
      .slice(1)
      .map((block): Board => Grid.from(chunks(block.ints(), 5))),
  }),
  part1: (game, show) => play(game, show)[0],
  part2: (game, show) => play(game, show).at(-1),
});
