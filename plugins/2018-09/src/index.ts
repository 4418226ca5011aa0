// Marble Mania: https://adventofcode.com/2018/day/9
// The circle is a queue on a tape, with the current marble at the tail. A round of 23 marbles moves the head on by 16
// and the tail by 37, and scores the 19th marble from the head. So once the tail has passed all that the head will ever
// reach, nothing more needs to be written.
//
// Placing a marble copies the head to the tail, and writes the new marble after it. The brackets hold the circle:
//
//   after marble 1   0 [0 1]
//   after marble 2   0  0 [1 0 2]
//   after marble 3   0  0  1 [0 2 1 3]
import { between, Solution, type Input } from '@adventkit/core';
import { max } from '@adventkit/lib/collections';

export { generate } from './generate.js';

type Game = [players: number, lastMarble: number];

const ROUND = 23;
const HEAD_STEP = 16;
/** Part 2's tape is then about 550 MB, and its scores are still exact. */
const LARGEST = 2_000_000;

export default class MarbleMania extends Solution<Game> {
  static parseOnce = true;

  parse(input: Input): Game {
    return input.read`${between(1, LARGEST)} players; last marble is worth ${between(0, LARGEST)} points`;
  }

  part1([players, lastMarble]: Game): number {
    return highScore(players, lastMarble);
  }

  part2([players, lastMarble]: Game): number {
    return highScore(players, 100 * lastMarble);
  }
}

function highScore(players: number, lastMarble: number): number {
  const scores = new Float64Array(players);
  const reach = HEAD_STEP * Math.floor(lastMarble / ROUND) + ROUND;
  const tape = new Int32Array(reach + 2 * ROUND);
  for (let kept = ROUND, head = 0, tail = 1; kept <= lastMarble; kept += ROUND, head += HEAD_STEP) {
    if (tail >= reach) {
      scores[kept % players]! += kept + tape[head + 18]!;
      continue;
    }
    for (let i = 0; i < ROUND - 1; i++) {
      tape[tail++] = tape[head + i]!;
      tape[tail++] = kept - ROUND + 1 + i;
    }
    // The marble seven back goes, the next is current, and the six after that return to the head.
    tail -= 7;
    scores[kept % players]! += kept + tape[tail - 1]!;
    tape[tail - 1] = tape[tail]!;
    for (let i = 0; i < 6; i++) tape[head + HEAD_STEP + i] = tape[tail + 1 + i]!;
  }
  return max(scores);
}
