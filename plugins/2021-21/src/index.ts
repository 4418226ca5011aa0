// Dirac Dice: https://adventofcode.com/2021/day/21
// The players never affect each other. So count, for each alone and each turn, the universes in which they reach 21
// just then and those in which they are still short. A win is one player finishing while the other is still short.
import { between, multiply, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, max, sum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

type Starts = [number, number];

/** Universes, by the number of turns taken. */
interface Race {
  readonly finished: number[];
  readonly short: number[];
}

const SPACES = 10;
const PRACTICE_GOAL = 1000;
const GOAL = 21;
/** In how many ways three Dirac dice make 3, 4 and so on. */
const WAYS = [1, 3, 6, 7, 6, 3, 1];

export default class DiracDice extends Solution<Starts> {
  static parseOnce = true;

  parse(input: Input): Starts {
    const space = between(1, SPACES);
    return input.read`Player 1 starting position: ${space}\nPlayer 2 starting position: ${space}`;
  }

  part1(starts: Starts): number {
    // Node 24's optimiser crashes on this loop if the scores are an array of two that is indexed by the turn.
    let [player, other] = [
      { space: starts[0], score: 0 },
      { space: starts[1], score: 0 },
    ];
    for (let rolls = 3; ; rolls += 3) {
      // The die starts again after 100, which is a whole number of laps.
      player.space = advance(player.space, 3 * (rolls - 1));
      player.score += player.space;
      if (player.score >= PRACTICE_GOAL) return other.score * rolls;
      [player, other] = [other, player];
    }
  }

  part2(starts: Starts): Integer {
    const [first, second] = [race(starts[0]), race(starts[1])];
    return max([
      exactSum(first.finished, (universes, turn) => multiply(universes, second.short[turn - 1] ?? 0)),
      exactSum(second.finished, (universes, turn) => multiply(universes, first.short[turn] ?? 0)),
    ]);
  }
}

export function advance(space: number, steps: number): number {
  return ((space + steps - 1) % SPACES) + 1;
}

function race(start: number): Race {
  const finished = [0];
  const short = [1];
  // Indexed by `score * SPACES + space - 1`.
  const states = new Float64Array(GOAL * SPACES);
  states[start - 1] = 1;
  while (short.at(-1)! > 0) {
    let left = 0;
    // Scores only rise, so going down from the highest moves each universe once.
    for (let state = states.length - 1; state >= 0; state--) {
      const universes = states[state]!;
      if (universes === 0) continue;
      states[state] = 0;
      for (let roll = 0; roll < WAYS.length; roll++) {
        const space = advance((state % SPACES) + 1, roll + 3);
        const score = Math.floor(state / SPACES) + space;
        if (score >= GOAL) continue;
        states[score * SPACES + space - 1]! += universes * WAYS[roll]!;
        left += universes * WAYS[roll]!;
      }
    }
    finished.push(short.at(-1)! * sum(WAYS) - left);
    short.push(left);
  }
  return { finished, short };
}
