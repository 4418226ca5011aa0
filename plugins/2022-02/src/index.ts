// Rock Paper Scissors: https://adventofcode.com/2022/day/2
// Number the shapes 0 to 2, so that each beats the one before it, and the outcomes 0 to 2 from a loss to a win.
// Then outcome = mine - theirs + 1, modulo 3, and either of the two gives the other.
//
//   outcome        I play rock 0   paper 1   scissors 2
//   rock 0                draw 1     win 2       loss 0
//   paper 1               loss 0    draw 1        win 2
//   scissors 2             win 2    loss 0       draw 1
import { oneOf, Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

interface Round {
  readonly theirs: number;
  readonly advice: number;
}

const [A, X] = ['A'.charCodeAt(0), 'X'.charCodeAt(0)];

export default class RockPaperScissors extends Solution<Round[]> {
  static parseOnce = true;

  parse(input: Input): Round[] {
    return input.each`${oneOf('A', 'B', 'C')} ${oneOf('X', 'Y', 'Z')}`.map((letters) => ({
      theirs: letters[0].charCodeAt(0) - A,
      advice: letters[1].charCodeAt(0) - X,
    }));
  }

  part1(rounds: Round[]): number {
    return sum(rounds, ({ theirs, advice: mine }) => score(mine, (mine - theirs + 4) % 3));
  }

  part2(rounds: Round[]): number {
    return sum(rounds, ({ theirs, advice: outcome }) => score((theirs + outcome + 2) % 3, outcome));
  }
}

function score(shape: number, outcome: number): number {
  return shape + 1 + 3 * outcome;
}
