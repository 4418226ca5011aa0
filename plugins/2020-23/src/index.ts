// Crab Cups: https://adventofcode.com/2020/day/23
// An array from each label to the next one clockwise is a linked list in which any cup is found at once, so a move
// changes three links.
//
// The circle 3 1 4 5 2 is this array, and a move takes out the three cups after the current one by a single write:
//
//   label   1 2 3 4 5
//   next    4 3 1 5 2   With 3 current, next[3] = 2 leaves 1 4 5 as a chain, which two more writes put back after 2.
import { Solution, type Input } from '@adventkit/core';
import { range, sortBy } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const params = { shortGame: 100, longGame: 10_000_000, cups: 1_000_000 };
type Params = typeof params;

/** The current cup, the three that are picked up, and a destination. */
const FEWEST = 5;

export default class CrabCups extends Solution<number[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): number[] {
    const labels = input.digits();
    if (labels.length < FEWEST || sortBy(labels).some((label, at) => label !== at + 1)) {
      input.fail(`expected ${FEWEST} cups or more, with each label from 1 up used once`);
    }
    return labels;
  }

  part1(labels: number[], { shortGame }: Params): string {
    const next = circleOf(labels, labels.length);
    play(next, labels[0]!, shortGame);
    let cup = 1;
    return range(1, labels.length)
      .map(() => (cup = next[cup]!))
      .join('');
  }

  part2(labels: number[], { longGame, cups }: Params): number {
    const next = circleOf(labels, Math.max(cups, labels.length));
    play(next, labels[0]!, longGame);
    return next[1]! * next[next[1]!]!;
  }
}

export function circleOf(labels: number[], cups: number): Int32Array {
  const next = new Int32Array(cups + 1);
  let last = labels[0]!;
  for (let at = 1; at < cups; at++) last = next[last] = at < labels.length ? labels[at]! : at + 1;
  next[last] = labels[0]!;
  return next;
}

export function play(next: Int32Array, current: number, moves: number): void {
  const highest = next.length - 1;
  for (let move = 0; move < moves; move++) {
    const first = next[current]!;
    const second = next[first]!;
    const third = next[second]!;
    let destination = current;
    do destination = destination === 1 ? highest : destination - 1;
    while (destination === first || destination === second || destination === third);

    const after = next[third]!;
    next[current] = after;
    next[third] = next[destination]!;
    next[destination] = first;
    current = after;
  }
}
