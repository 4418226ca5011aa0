// Giant Squid: https://adventofcode.com/2021/day/4
// No game is played. A line is complete on the turn of its latest number, and a board wins with its earliest line.
import { here, list, multiply, natural, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, max, min } from '@adventkit/lib/collections';
import { SIDE, winningTurn } from './board.js';

export { generate } from './generate.js';

interface Board {
  readonly place: Input;
  readonly numbers: number[];
  readonly turns: number[];
  readonly winsOn: number;
}

interface Game {
  readonly draws: number[];
  readonly winners: Board[];
}

export default class GiantSquid extends Solution<Game> {
  static parseOnce = true;

  parse(input: Input): Game {
    const [top, bottom] = input.halves('a blank line between the draws and the boards');
    const [draws] = top.read`${list(natural, ',')}`;
    const turnOf = new Map(draws.map((number, turn) => [number, turn] as const).reverse());
    const row = list(natural).where(({ length }) => length === SIDE, `a row of ${SIDE} numbers`);
    const boards = bottom.each`${here}${list(row, '\n')}`.map(([place, rows]) => {
      if (rows.length !== SIDE) place.fail(`expected ${SIDE} rows in this board, found ${rows.length}`);
      const numbers = ([] as number[]).concat(...rows);
      const turns = numbers.map((number) => turnOf.get(number) ?? draws.length);
      return { place, numbers, turns, winsOn: winningTurn(turns) };
    });
    const winners = boards.filter(({ winsOn }) => winsOn < draws.length);
    if (winners.length === 0) top.fail('no board wins with these draws');
    return { draws, winners };
  }

  part1(game: Game): Integer {
    return scoreOn(
      min(game.winners, ({ winsOn }) => winsOn),
      game,
    );
  }

  part2(game: Game): Integer {
    return scoreOn(
      max(game.winners, ({ winsOn }) => winsOn),
      game,
    );
  }
}

function scoreOn(turn: number, { draws, winners }: Game): Integer {
  const boards = winners.filter(({ winsOn }) => winsOn === turn);
  const scores = boards.map(({ numbers, turns }) =>
    multiply(exactSum(numbers.filter((_, at) => turns[at]! > turn)), draws[turn]!),
  );
  const rival = boards.find((_, at) => scores[at] !== scores[0]);
  return rival
    ? rival.place.fail('this board wins on the same draw as an earlier one, with another score')
    : scores[0]!;
}
