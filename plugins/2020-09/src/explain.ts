import { Show, working } from '@adventkit/core';
import { max, min, pairs, sum } from '@adventkit/lib';
import Day from './index.js';

function firstInvalid(numbers: number[], preamble: number, show: Show): number {
  return numbers.slice(preamble).find((number, from) => {
    const pair = pairs(numbers.slice(from, from + preamble)).find(([a, b]) => a !== b && a + b === number);
    show.row({
      line: from + preamble + 1,
      number,
      [`sum of two of the last ${preamble}`]: pair?.join(' + ') ?? 'none',
    });
    return !pair;
  })!;
}

/** The lines from `from` up to `to`, two or more, that add up to a total. */
export function runTo(total: number, numbers: number[]): [from: number, to: number] {
  for (let from = 0; ; from++) {
    let [to, found] = [from + 1, numbers[from]!];
    while (to < numbers.length && (found < total || to < from + 2)) found += numbers[to++]!;
    if (found === total) return [from, to];
  }
}

export default working(Day, {
  part1: ({ numbers }, show, { preamble }) => firstInvalid(numbers, preamble, show),
  part2({ numbers }, show, { preamble }) {
    const invalid = firstInvalid(numbers, preamble, new Show());
    const [from, to] = runTo(invalid, numbers);
    const run = numbers.slice(from, to);
    show.table(
      run.map((number, at) => ({ line: from + at + 1, number, 'sum so far': sum(run.slice(0, at + 1)) })),
    );
    show.note(
      `These add up to the invalid number. The smallest is ${min(run)} and the largest is ${max(run)}.`,
    );
    return min(run) + max(run);
  },
});
